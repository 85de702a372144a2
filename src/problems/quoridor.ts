import { checkObject, type Integer, integer } from "../arguments.js";
import { box, regionBoard } from "../lattices/region.js";
import type { Value } from "./conditions/values.js";
import { gridModel, gridModelKind } from "./grid-model.js";
import { type GridModel, gridAction } from "./grid-system.js";
import type { ProblemKind, Written } from "./kind.js";
import type { Problem } from "./problem.js";

/** A Quoridor wall. Its middle is the crossing below and to the right of one square. */
export interface Wall {
  /** The row of that square, from 0. */
  row: number;
  /** The column of that square, from 0. */
  column: number;
  /** Horizontal or vertical. */
  orientation: "H" | "V";
}

const [HERE, RIGHT, BELOW] = [
  [0, 0],
  [0, 1],
  [1, 0],
];

/**
 * Placements of Quoridor walls that neither overlap nor cross. The board has `board` squares a side, by default 9.
 * There are at most `walls` walls, by default 20, or with "all" any number. Whether the pawns keep a path is not
 * checked. The statistic is the number of walls, and a solution lists the walls.
 *
 * @cost A count has about 2^board states. Each holds a count for every number of walls.
 * @throws A RangeError for a board below 1 or a negative number of walls.
 * @example
 * ```js
 * import { count, quoridor } from "latticount";
 *
 * console.log(count(quoridor())); // 1375968129062134174771n
 * ```
 * @group Problems
 */
export function quoridor(options: { board?: Integer; walls?: Integer | "all" } = {}): Problem<Wall[]> {
  checkObject(options, { board: "any?", walls: "any?" }, "the argument of quoridor");
  const { board = 9, walls = 20 } = options;
  const side = integer(board, "the board", 1) - 1n;
  const most = walls === "all" ? side * side : integer(walls, "the number of walls", 0);
  const placements = gridModel(box(side, side), {
    values: [".", "H", "V"],
    constraints: [
      {
        on: [HERE, RIGHT],
        forbidden: [["H", "H"]],
      },
      {
        on: [HERE, BELOW],
        forbidden: [["V", "V"]],
      },
    ],
    statistic: {
      name: "walls",
      terms: [{ on: "all", count: { values: ["H", "V"] } }],
      max: most < side * side ? most : undefined,
    },
  });
  return { ...placements, problem: "quoridor" } as Problem as Problem<Wall[]>;
}

/** A grid model on the crossings, whose solutions list only the walls. */
export const quoridorKind: ProblemKind<GridModel, Wall[]> = {
  ...(gridModelKind as Omit<typeof gridModelKind, "lowerByValue">),
  drawing: "walls",

  lower(problem) {
    const { decode, ...rest } = gridModelKind.lower(problem);
    const toWall = ([cell, orientation]: [string, Value]): Wall => {
      const [row, column] = cell.split(",").map(Number);
      return { row, column, orientation: orientation as Wall["orientation"] };
    };
    const members = (): ReturnType<Required<Written<Wall[]>>["members"]> => {
      const all = (rest.variables?.() ?? []).flatMap(({ name, values = [], choices }) =>
        [1, 2].map((i) => ({
          name: `${name} ${values[i]}`,
          choices: [choices[i]],
          item: () => toWall([name, values[i]]),
        })),
      );
      return { members: all, decode: (set) => set.map((member) => all[member].item()) };
    };
    return {
      ...rest,
      members,
      decode: (picks) =>
        Object.entries(decode(picks))
          .filter(([, value]) => value !== ".")
          .map(toWall),
    };
  },

  judge(problem) {
    const judged = gridModelKind.judge(problem);
    const empty = regionBoard(problem.region).points.map((point) => [point.join(), "."]);
    return (walls) =>
      judged(Object.fromEntries([...empty, ...walls.map((wall) => [`${wall.row},${wall.column}`, wall.orientation])]));
  },

  // A quarter turn exchanges the two orientations.
  action: (problem, solver) => gridAction(problem, solver, ({ turn }) => (turn?.axes[0] === 1 ? [0, 2, 1] : [0, 1, 2])),
};
