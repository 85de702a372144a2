// Which systems have ranked states: one cycle, or one path between two vertices on the rim, in any part of the square grid.

import { isConnectivity } from "../../../systems/rules/connectivity.js";
import type { Connectivity } from "../../../systems/rules/data.js";
import { END, IDLE } from "../../../systems/rules/degrees.js";
import { type ChoiceSystem, choicesBySite, type System } from "../../../systems/system.js";
import { isChoiceSystem } from "../../forms/choices.js";

/** A vertex meets two places of the frontier. Its edges there, before and after it, are a bit each, the left one lowest. */
export interface Vertex {
  degrees: number;
  enters: number;
  leaves: number;
}

/** The rows go left to right and back in turns, so the frontier's spare place is always where the next row starts. */
export interface Snake {
  width: number;
  vertices: Vertex[];
  /** The first place of the right half. */
  cut: number;
}

export function placeAt({ width }: Snake, step: number): number {
  return Math.floor(step / width) % 2 === 0 ? step % width : width - 1 - (step % width);
}

/** The system's one rule, if that asks for a cycle or for a path between two given vertices. */
export function strandOf(system: System): Required<Connectivity> | undefined {
  if (!isChoiceSystem(system) || system.rules.length !== 1 || system.cutOff !== undefined) return undefined;
  const [rule] = system.rules;
  if (!isConnectivity(rule) || !rule.degrees || rule.each || String(rule.components) !== "1,1") return undefined;
  const ends = rule.degrees.filter((degrees) => degrees & END);
  const suits = ends.length === 0 ? !rule.acyclic : ends.length === 2 && ends.every((degrees) => degrees === END);
  return suits ? (rule as Required<Connectivity>) : undefined;
}

/** Along the longer side, or `backward` from its other end. Undefined if the system is not of this form. Linear in the box. */
export function snakeOf(system: ChoiceSystem, backward = false): { snake: Snake; sites: number[] } | undefined {
  const [rule, { board }] = [strandOf(system), system];
  if (!rule || board?.sides.length !== 2 || board.points.length !== rule.nodes || !isFree(system, rule))
    return undefined;
  const along = board.sides[1] > board.sides[0] ? 1 : 0;
  const [length, width] = [board.sides[along], board.sides[1 - along]];
  const spots = board.points.map((point) => [backward ? length - 1 - point[along] : point[along], point[1 - along]]);
  const steps = spots.map(([row, column]) => row * width + (row % 2 === 0 ? column : width - 1 - column));
  if (new Set(steps).size < steps.length) return undefined;
  const vertices = Array.from({ length: length * width }, (): Vertex => ({ degrees: IDLE, enters: 0, leaves: 0 }));
  for (const [node, [row, column]] of spots.entries()) {
    const onRim = row === 0 || row === length - 1 || column === 0 || column === width - 1;
    // No strand can go round an end on the rim, so the strand from that end is an ordinary closing bracket.
    if (rule.degrees[node] === END && !onRim) return undefined;
    vertices[steps[node]].degrees = rule.degrees[node];
  }
  for (let i = 0; i < rule.ends.length; i += 2) {
    const [u, v] = [rule.ends[i], rule.ends[i + 1]].sort((a, b) => steps[a] - steps[b]);
    const [down, aside] = [0, 1].map((axis) => Math.abs(spots[v][axis] - spots[u][axis]));
    // Going right, an edge leaves downward at the left place and onward at the right, and enters at the left.
    const leftward = spots[u][0] % 2;
    const leaves = 1 << (aside ^ leftward);
    if (down + aside !== 1 || vertices[steps[u]].leaves & leaves) return undefined;
    vertices[steps[u]].leaves |= leaves;
    vertices[steps[v]].enters |= 1 << leftward;
  }
  const sites = [...steps.keys()].sort((a, b) => steps[a] - steps[b]);
  return { snake: { width, vertices, cut: (width + 2) >> 1 }, sites };
}

/** Whether each set of links is one solution of the choices, of weight 1. */
function isFree(system: ChoiceSystem, { switches }: Connectivity): boolean {
  const [links, taken] = [new Int32Array(system.sites), new Int32Array(system.choices.length)];
  for (const { site, choices } of switches) {
    for (const choice of choices) taken[choice] |= 1 << links[site];
    links[site]++;
  }
  return (
    system.choices.every(({ sites, weight }) => sites.length === 1 && weight === 1n) &&
    choicesBySite(system).every(
      (atSite, site) =>
        atSite.length === 2 ** links[site] && new Set(atSite.map((choice) => taken[choice])).size === atSite.length,
    )
  );
}
