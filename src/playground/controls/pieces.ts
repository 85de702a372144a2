// Buttons that add to the list of pieces, and a row for each piece in it, with its supply.
import { button, byId, make } from "../dom.js";
import { FIELDS, tidyAmount } from "../state.js";
import { isSupply, suppliesOf } from "../subjects/tiling.js";

type Supplies = ReturnType<typeof suppliesOf>;

/** Each name with its icon, in which a slash ends a row. Families have none. */
const OFFERED = {
  monomino: "#",
  domino: "##",
  I3: "###",
  L3: "#./##",
  I4: "####",
  O4: "##/##",
  T4: "###/.#.",
  L4: "#./#./##",
  S4: ".##/##.",
  X5: ".#./###/.#.",
  tromino: "",
  tetromino: "",
  pentomino: "",
  lozenge: "",
};

/** The text field is the one record of the choice. Returns a function that brings the rest in line with it. */
export function piecePicker(list: HTMLInputElement, onChange: () => void): () => void {
  const read = (): Supplies => suppliesOf(FIELDS.pieces.tidy?.(list.value) ?? "");
  const indexOf = (name: string): number =>
    read().findIndex((piece) => piece.name.toLowerCase() === name.toLowerCase());

  function write(supplies: Supplies): void {
    list.value = supplies.map(({ name, supply }) => (supply ? `${name}:${supply}` : name)).join();
    onChange();
  }

  function add(name: string): void {
    const [supplies, index] = [read(), indexOf(name)];
    if (index < 0) supplies.push({ name, supply: "" });
    else supplies[index].supply = oneMore(supplies[index].supply);
    write(supplies);
  }

  function rowFor({ name }: Supplies[number], index: number): HTMLElement {
    const supply = make("input", { "aria-label": `How many of ${name}`, placeholder: "any number" });
    supply.addEventListener("input", () => {
      const typed = tidyAmount(supply.value);
      // Anything else could split the list, or read as another number.
      write(read().with(index, { name, supply: isSupply(typed) ? typed : "?" }));
    });
    const remove = (): void => {
      write(read().toSpliced(index, 1));
      byId("offered").focus();
    };
    return make("li", {}, make("span", {}, name), supply, button("Remove", remove, { "aria-label": `Remove ${name}` }));
  }

  const buttons = Object.entries(OFFERED).map(([name, drawing]) => {
    const label = drawing ? name : `${name}${name === "lozenge" ? "s" : "es"}`;
    const made = button(label, () => add(name), { value: name, title: label, "aria-label": `Add ${label}` });
    if (drawing) made.replaceChildren(icon(drawing));
    return made;
  });
  byId("offered").append(...buttons);

  let shown = "";
  return () => {
    const supplies = read();
    for (const offer of buttons) offer.classList.toggle("chosen", indexOf(offer.value) >= 0);
    // Rows are kept while their names are, so that typing a supply keeps the focus.
    const names = supplies.map(({ name }) => name).join();
    if (names !== shown) byId("supplies").replaceChildren(...supplies.map(rowFor));
    shown = names;
    for (const [index, input] of byId("supplies").querySelectorAll("input").entries()) {
      if (input !== document.activeElement) input.value = supplies[index].supply;
    }
  };
}

/** The second click on a piece asks for two. Of a range, the last number goes up. */
function oneMore(supply: string): string {
  return (supply || "1").replace(/\d+(?=\D*$)/, (digits) => String(BigInt(digits) + 1n));
}

function icon(drawing: string): HTMLElement {
  const squares = drawing.split("/").flatMap((line, row) =>
    Array.from(line.matchAll(/#/g), ({ index }) => {
      const square = make("i");
      square.style.gridArea = `${row + 1} / ${index + 1}`;
      return square;
    }),
  );
  return make("span", { class: "icon" }, ...squares);
}
