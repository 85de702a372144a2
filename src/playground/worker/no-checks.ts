// Stands for the checks of the option `verify`, which the page does not offer and so need not ship.

export function verify(): never {
  throw new Error("the page verifies nothing");
}

export { verify as checkLowering };
