// Tilings as a system: a choice for each place of each tile.

import { type Board, boxPoints, type Point } from "../lattices/board.js";
import { movePlacements, moveSets, type Placed, type Symmetry, shapeText, type Turn } from "../lattices/images.js";
import { regionBoard } from "../lattices/region.js";
import { boardGroup } from "../lattices/symmetries.js";
import { choiceQuotient, type Move } from "../systems/quotient.js";
import type { Linear } from "../systems/rules/data.js";
import { linear } from "../systems/rules/linear.js";
import type { Choice, ChoiceSystem, System } from "../systems/system.js";
import type { Work } from "../work.js";
import type { Action, Solver, Written } from "./kind.js";
import { type Variable, withUniqueNames } from "./members.js";
import { tilesByName } from "./tile-names.js";
import type { Tile, Tilings } from "./tiles.js";
import { faultRules, limitsOf, movedLimits, type PlacedPiece, type TilingConstraint } from "./tiling-limits.js";

/** A tile at a place: its cells are under the points anchor + offset, which may run past a wrapped side. */
interface Placement extends Placed {
  tile: number;
  anchor: Point;
}

function placements(board: Board, tiles: readonly Tile[]): Placement[] {
  const found: Placement[] = [];
  tiles.forEach(({ orientations, pointed }, tile) => {
    for (const shape of orientations) {
      const offsets = shape.map((point) => point.map((x, axis) => x - shape[0][axis]));
      // Two triangles in a column share a side only if the upper one points up.
      const upright = !pointed && board.upParity !== undefined && offsets[1][0] === 1;
      const up = pointed ? (shape[0][0] + shape[0][1]) % 2 === 0 : upright || undefined;
      for (const anchor of board.points) {
        if (up !== undefined && up !== board.pointsUp(anchor)) continue;
        const cells = offsets.map((offset) => board.find(anchor, offset));
        if (cells.includes(-1) || (board.wrapped > 0 && new Set(cells).size < cells.length)) continue;
        found.push({ tile, anchor, offsets, cells });
      }
    }
  });
  return found;
}

function shownOf(board: Board, tiles: readonly Tile[], { tile, cells }: Placement): PlacedPiece {
  return { piece: tiles[tile].name, cells: cells.map((cell) => [...board.points[cell]]) };
}

/** The rules of the user's constraints. Throws what their functions throw, and a TypeError for what is no constraint. */
export function constraintRules({ region, tiles }: Tilings, constraints: readonly TilingConstraint[]): Linear[] {
  const board = regionBoard(region);
  const placed = placements(board, tiles).map((one) => ({ shown: shownOf(board, tiles, one), cells: one.cells }));
  return constraints.flatMap((constraint, i) => limitsOf(constraint, `constraint ${i + 1}`, board, placed));
}

function furtherRules({ faultless = [], limits = [] }: Tilings, board: Board, placed: readonly Placement[]): Linear[] {
  return [
    ...faultRules(
      board,
      placed.map(({ cells }) => cells),
      faultless,
    ),
    ...limits,
  ];
}

/** Choice i is placement i. In a packing, a further choice for each cell leaves that empty. */
export function lowerTilings(problem: Tilings): Written<PlacedPiece[]> & { system: ChoiceSystem } {
  const { region, tiles, tatami, scale, pack, by } = problem;
  const board = regionBoard(region);
  const placed = placements(board, tiles);
  const choices = placed.map(({ tile, cells }): Choice => ({ sites: cells, weight: tiles[tile].weight, score: 1n }));
  for (const cell of pack ? board.points.keys() : []) choices.push({ sites: [cell], weight: scale ?? 1n, score: 0n });
  const supplies = tiles.flatMap(({ min, max }, tile) => {
    if (min === 0 && max === Infinity) return [];
    return linear(
      [...placed.keys()].filter((index) => placed[index].tile === tile),
      min,
      max,
    );
  });
  const rules = [
    ...supplies,
    ...(tatami ? tatamiRules(board, placed, pack) : []),
    ...furtherRules(problem, board, placed),
  ];
  const statistics = [...(by ? tilesByName(problem, by) : [])].filter(([name]) => by?.includes(name));
  const decode = (picks: number[]): PlacedPiece[] =>
    picks
      .flatMap((pick) => placed[pick] ?? [])
      .sort((a, b) => a.cells[0] - b.cells[0])
      .map((one) => shownOf(board, tiles, one));
  const variables = (): Variable[] =>
    withUniqueNames(
      placed.map(({ tile, cells, offsets }, choice) => ({
        name: [tiles[tile].name, ...cells.map((cell) => board.points[cell].join())].join(" "),
        choices: [[choice]],
        cells,
        piece: { name: tiles[tile].name, offsets },
      })),
    );
  return {
    system: {
      kind: "choices",
      sites: board.points.length,
      choices,
      rules,
      board,
      neighbors: pack ? undefined : neighborsOf(board, tiles),
    },
    decode,
    variables,
    members: () => ({ members: variables(), decode }),
    statistics: new Map(
      statistics.map(([name, named]) => [name, placed.map(({ tile }) => BigInt(named.includes(tile)))]),
    ),
    denominators: scale ? board.points.map(() => scale) : undefined,
  };
}

const SQUARE = boxPoints([2, 2]);

/** At each point among four cells, some piece holds two of the four, or in a packing one is empty. */
function tatamiRules(board: Board, placed: readonly Placement[], pack = false): Linear[] {
  const inner = board.points.map((point) => SQUARE.every((offset) => board.find(point, offset) >= 0));
  const holders = board.points.map((): number[] => []);
  placed.forEach(({ anchor, offsets }, index) => {
    const held = new Map<number, number>();
    for (const [row, column] of offsets) {
      for (const [up, left] of SQUARE) {
        const corner = board.find(anchor, [row - up, column - left]);
        held.set(corner, (held.get(corner) ?? 0) + 1);
      }
    }
    for (const [corner, cells] of held) if (cells >= 2 && inner[corner]) holders[corner].push(index);
  });
  for (const [corner, point] of pack ? board.points.entries() : [])
    holders[corner].push(...new Set(SQUARE.map((offset) => placed.length + board.find(point, offset))));
  return holders.filter((_, corner) => inner[corner]).map((choices) => linear(choices, 1, Infinity));
}

/** Where no piece has a cell that stands alone, a cell is dead once its neighbors are taken. */
function neighborsOf(board: Board, tiles: readonly Tile[]): number[][] | undefined {
  if (board.upParity !== undefined) return undefined;
  const steps = board.sideSteps([0, 0]);
  const joined = ({ orientations: [cells] }: Tile): boolean => {
    const own = new Set(cells.map(String));
    return cells.every((cell) => steps.some((step) => own.has(String(cell.map((x, axis) => x + step[axis])))));
  };
  // A domino cannot leave a dead cell for long, so looking for that costs more than it saves.
  if (tiles.every((tile) => tile.orientations[0].length < 3) || !tiles.every(joined)) return undefined;
  // Around a wrapped side of 1, a cell is its own neighbor.
  return board.points.map((point, own) =>
    steps.map((step) => board.find(point, step)).filter((cell) => cell >= 0 && cell !== own),
  );
}

export function* tilingAction(problem: Tilings, solver: Solver): Work<Action> {
  const tiles = problem.tiles.filter((tile) => tile.max > 0);
  const whole = lowerTilings({ ...problem, tiles }).system;
  const board = whole.board as Board;
  const placed = placements(board, tiles);
  const covered = placed.map((placement) => placement.cells);
  /** Triangles and hexagons have no `turn`, so there the placements tell what becomes of each tile. */
  const keepsPlaced = (cells: number[]): boolean => {
    const becomes = new Map<number, number>();
    return moveSets(covered, cells).every((image, index) => {
      const [from, to] = [placed[index].tile, placed[image]?.tile];
      return (becomes.get(from) ?? to) === to && becomes.set(from, to) && isLike(tiles[from], tiles[to]);
    });
  };
  const moveOf = ({ cells, turn }: Symmetry): Move => {
    const images = turn ? movePlacements(placed, cells, turn) : moveSets(covered, cells);
    return { cells, images: problem.pack ? [...images, ...cells.map((cell) => placed.length + cell)] : images };
  };
  const further = furtherRules(problem, board, placed);
  const unweighted = {
    ...whole,
    choices: whole.choices.map((choice) => ({ ...choice, weight: BigInt(choice.weight !== 0n) })),
  };
  let all: bigint | undefined;
  /** The constraints may say the same in other words: then their images rule out no further tiling. */
  function* keepsFurther(symmetry: Symmetry): Work<boolean> {
    const moved = movedLimits(further, moveOf(symmetry).images);
    if (moved.length === 0 || !problem.limits) return moved.length === 0;
    all ??= yield* solver.total(unweighted);
    return (yield* solver.total({ ...unweighted, rules: [...whole.rules, ...moved] })) === all;
  }
  const classes = yield* boardGroup(
    board,
    (one) =>
      (one.turn ? keepsTiles(tiles, one.turn) : keepsPlaced(one.cells)) && (further.length === 0 || keepsFurther(one)),
  );
  const fixed = (...symmetries: Symmetry[]): System => choiceQuotient(whole, symmetries.map(moveOf));
  return { whole, classes, fixed };
}

/** Whether each tile becomes one of the same supply and weight. Its orientations all go to the same tile. */
function keepsTiles(tiles: readonly Tile[], turn: Turn): boolean {
  const owners = new Map(tiles.flatMap((tile) => tile.orientations.map((cells) => [shapeText(cells), tile] as const)));
  return tiles.every((tile) => isLike(tile, owners.get(shapeText(tile.orientations[0], turn))));
}

function isLike({ min, max, weight }: Tile, other: Tile | undefined): boolean {
  return other?.min === min && other.max === max && other.weight === weight;
}
