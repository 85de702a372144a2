// The list of the functions of the library that a call may name.

import { lattice } from "../../lattices/graph.js";
import { pieces } from "../../lattices/pieces.js";
import { picture, region } from "../../lattices/region.js";
import { colorings } from "../../problems/colorings.js";
import { dominatingSets } from "../../problems/dominating-sets.js";
import { trees } from "../../problems/forests.js";
import { independentSets } from "../../problems/independent-sets.js";
import { matchings } from "../../problems/matchings.js";
import { partitions } from "../../problems/partitions.js";
import { cycles, paths } from "../../problems/paths.js";
import { quoridor } from "../../problems/quoridor.js";
import { animals, polygons, walks } from "../../problems/shapes.js";
import { tilings } from "../../problems/tilings.js";
import { survivals } from "../../questions/reliability.js";

export const MAKERS = {
  ...{ lattice, picture, region, pieces },
  ...{ colorings, independentSets, dominatingSets, matchings, paths, cycles, trees, partitions, quoridor, tilings },
  ...{ animals, walks, polygons },
  // A question, which stands here for the problem that it counts.
  reliability: survivals,
};

export type Reader = "readGraph" | "readModel" | "readCover";
export type Constructor = keyof typeof MAKERS | Reader;
