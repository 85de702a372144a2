import { cellShapeOfPiece, pieces as piecesNamed } from "../../lattices/pieces.js";
import { cellShapeOf, region as regionNamed, regionRepeat } from "../../lattices/region.js";
import { call, optional } from "../call.js";
import { quoted, type State } from "../state.js";
import { isFalling, listed, type Subject } from "./subject.js";

type Cells = "squares" | "triangles" | "hexagons";

const FITTING: Record<Cells, string> = {
  squares: "dominoes or L3",
  triangles: "lozenges",
  hexagons: "dihex or trihex",
};

const REGION_HINT = "Type one such as 8x8, 3xn, 3x3x3, torus:6x6, cylinder:4x8, aztec:8 or hexagon:4,4,4.";

const PIECES_HINT = "Click pieces below it, or type names such as domino, L3, 2x3 or T4:2.";

const FAULTLESS: Record<string, string> = { yes: "", rows: " between rows", columns: " between columns" };

/** A list of pieces as names, each with its supply: "", "2", "0..2" or "2..". */
export function suppliesOf(list: string): { name: string; supply: string }[] {
  return (list ? list.split(",") : []).map((word) => {
    const [name, ...rest] = word.split(":");
    return { name, supply: rest.join(":") };
  });
}

export function isSupply(text: string): boolean {
  return /^(\d+(\.\.\d*)?)?$/.test(text);
}

/** The kind of a named region, which is "" for a box, and its sides. */
function partsOf({ region }: State): { kind: string; sides: string[] } {
  const [sides, kind = ""] = region.toLowerCase().split(":").reverse();
  return { kind, sides: sides.split(/[x,]/) };
}

/** A hexagon with one long side is no strip, so its sides grow as one. */
function freeSides(state: State): number {
  const { kind, sides } = partsOf(state);
  return kind === "hexagon" ? 1 : sides.length;
}

/** Undefined for a name that the library refuses, for whatever cause. */
function known<Made>(make: (name: string) => Made, name: string): Made | undefined {
  try {
    return make(name);
  } catch {
    return undefined;
  }
}

function cellsOfBoard({ shape, region }: State): Cells {
  return shape === "drawn" ? "squares" : `${cellShapeOf(regionNamed(region)) ?? "square"}s`;
}

function cellsOfPiece(name: string): Cells | undefined {
  const [piece] = known(piecesNamed, name) ?? [];
  return piece && `${cellShapeOfPiece(piece) ?? "square"}s`;
}

/** A supply holds for each shape of a family. */
function hasSeveralShapes(name: string): boolean {
  const shapes = known(piecesNamed, name) ?? [];
  return shapes.length > 1 || shapes.some(({ family }) => family === "squares" || family === "rectangles");
}

/** The side that is n, or -1. */
function growingSide({ shape, region }: State): number {
  const sides = shape === "named" ? known(regionNamed, region)?.sides : undefined;
  return sides?.findIndex((side) => typeof side !== "bigint") ?? -1;
}

function regionFlaw(state: State): string | undefined {
  const { kind, sides } = partsOf(state);
  if (!known(regionNamed, state.region))
    return `Region ${quoted(state.region)} is not a shape that the page knows. ${REGION_HINT}`;
  if (sides.some((side) => side.includes("k"))) return "Each side in Region must be a number, or grow with n.";
  if (state.faultfree !== "no" && !["", "box"].includes(kind))
    return "“Straight cuts” is a rule for boxes such as 6x8. Set it to Allowed.";
  // A hexagon with one side of 0 is still a rhombus.
  const zeros = sides.filter((side) => Number(side) === 0).length;
  return zeros > (kind === "hexagon" ? 1 : 0) ? "Each side in Region must be at least 1." : undefined;
}

function piecesFlaw(state: State): string | undefined {
  const [cells, supplies] = [cellsOfBoard(state), suppliesOf(state.pieces)];
  const unread = supplies.find(({ supply }) => !isSupply(supply));
  if (unread) return `The supply of ${unread.name} must be a number, a range such as 0..2, or blank.`;
  const falling = supplies.find(({ supply }) => isFalling(supply));
  if (falling) return `The supply of ${falling.name} must have its smaller number first.`;
  const unknown = supplies.find(({ name }) => !cellsOfPiece(name));
  if (unknown) return `Pieces has ${quoted(unknown.name)}, which is unknown or too large. ${PIECES_HINT}`;
  const misfits = supplies.flatMap(({ name }) => (cellsOfPiece(name) === cells ? [] : [name]));
  if (misfits.length > 0) {
    const way = `Remove ${misfits.length > 1 ? "them" : "it"} from Pieces, where ${FITTING[cells]} would fit`;
    const other = misfits.some((name) => cellsOfPiece(name) === "triangles") && "hexagon:4,4,4";
    return `This board is made of ${cells}, which ${listed(misfits, "and")} cannot cover. ${way}${other ? `, or choose Name it and type ${other}` : ""}.`;
  }
  const solid = state.shape === "named" && partsOf(state).sides.length > 2;
  const misplaced = state.tatami === "yes" && (solid || cells !== "squares");
  return misplaced ? "“No four pieces meet” is a rule for flat boards of squares. Untick it." : undefined;
}

function withSupply({ name, supply }: { name: string; supply: string }): string {
  if (!supply) return name;
  const [min, max] = supply.split("..");
  const amount = max === undefined ? `exactly ${min}` : max === "" ? `at least ${min}` : `${min} to ${max}`;
  return `${name} (${amount}${hasSeveralShapes(name) ? " of each" : ""})`;
}

export const tiling: Subject = {
  fields: ({ shape }) => [
    "shape",
    ...(shape === "drawn" ? (["cells"] as const) : (["region", "faultfree"] as const)),
    "pieces",
    "once",
    "flip",
    "tatami",
    "pack",
    "distinct",
  ],
  // Pieces of one name have one area, so every tiling has as many.
  statistic: ({ pieces, pack }) => (pack === "yes" || /,|squares|rectangles/i.test(pieces) ? "pieces" : undefined),
  isFamily: (state) => growingSide(state) >= 0,
  sides: (state) => (state.shape === "named" ? freeSides(state) : 0),
  grown(state) {
    const growing = state.grow === "last" && freeSides(state) > 1 ? /\d+$/ : /\d+/g;
    return { ...state, region: state.region.replace(growing, "n") };
  },
  flaw(state) {
    if (state.shape === "named") return regionFlaw(state) ?? piecesFlaw(state);
    return state.cells.includes("1") ? piecesFlaw(state) : "The board is empty. Click some cells, or press Fill.";
  },
  describe(state) {
    const { region, pieces, faultfree } = state;
    const [drawn, pack, side] = [state.shape === "drawn", state.pack === "yes", growingSide(state)];
    const supplies = suppliesOf(pieces);
    const others = supplies.some(({ supply }) => supply) ? "other " : "";
    const rules = [
      { on: state.once === "yes", phrase: `each ${others}piece exactly once`, flag: "--once", option: { once: true } },
      { on: state.flip === "no", phrase: "no piece turned over", flag: "--no-flip", option: { flip: false } },
      {
        on: state.tatami === "yes",
        phrase: "no four pieces meeting (tatami)",
        flag: "--tatami",
        option: { tatami: true },
      },
      { on: pack, phrase: "empty cells allowed", flag: "--pack", option: { pack: true } },
      {
        on: !drawn && faultfree !== "no",
        phrase: `no straight cut${FAULTLESS[faultfree]} (fault-free)`,
        flag: `--fault-free${faultfree === "yes" ? "" : ` ${faultfree}`}`,
        option: { faultFree: faultfree === "yes" || faultfree },
      },
    ].filter((rule) => rule.on);
    const phrases = rules.map((rule) => rule.phrase);
    const rows = state.cells.replaceAll("1", "#").replaceAll("0", ".").split("-");
    const board = drawn ? `printf '${rows.join("\\n")}\\n' | latticount tile -` : `latticount tile ${region}`;
    const shape = drawn ? call("picture", rows.join("\n")) : call("region", region);
    const options = optional(Object.assign({}, ...rules.map((rule) => rule.option)));
    return {
      title:
        `${pack ? "Packings" : "Tilings"} of ${drawn ? "the drawn board" : region} by ${listed(supplies.map(withSupply), "and")}` +
        (rules.length > 0 ? `, with ${listed(phrases, "and")}` : ""),
      problem: call("tilings", shape, call("pieces", pieces), ...options),
      command: [board, "--pieces", pieces, ...rules.map((rule) => rule.flag)].join(" "),
      smaller: `${drawn ? "Draw a smaller board" : "Type a smaller Region"}${supplies.length > 1 ? ", or pick fewer Pieces" : ""}.`,
      blamed: { tilings: "pieces" },
      strip: side >= 0 && regionRepeat(regionNamed(region), side) !== undefined,
    };
  },
};
