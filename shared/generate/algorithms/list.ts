import type { AlgorithmName } from '../../maze/recipe'
import { aldousBroder } from './aldous-broder'
import type { Carve } from './algorithm'
import { binaryTree } from './binary-tree'
import { depthFirst } from './depth-first'
import { division } from './division'
import { eller } from './eller'
import { growingTree } from './growing-tree'
import { huntAndKill } from './hunt-and-kill'
import { kruskal } from './kruskal'
import { prim } from './prim'
import { sidewinder } from './sidewinder'
import { wilson } from './wilson'

export interface Algorithm {
  label: string
  /** What its mazes look like. */
  texture: string
  carve: Carve
  /** It works in rows and columns, so on squares only. */
  needsRows?: true
}

export const ALGORITHMS: Record<AlgorithmName, Algorithm> = {
  'depth-first': { label: 'Depth first', texture: 'Long winding corridors.', carve: depthFirst },
  kruskal: { label: 'Kruskal', texture: 'Many short dead ends.', carve: kruskal },
  prim: { label: 'Prim', texture: 'Radiates from one room, with very many dead ends.', carve: prim },
  wilson: { label: 'Wilson', texture: 'No grain: every maze is equally likely.', carve: wilson },
  'aldous-broder': { label: 'Aldous-Broder', texture: 'Like Wilson, but slow on large mazes.', carve: aldousBroder },
  'hunt-and-kill': { label: 'Hunt and kill', texture: 'Long corridors, few dead ends.', carve: huntAndKill },
  'growing-tree': { label: 'Growing tree', texture: 'Short winding runs that fork often.', carve: growingTree },
  eller: { label: 'Eller', texture: 'Built a row at a time, with little grain.', carve: eller, needsRows: true },
  division: { label: 'Division', texture: 'Long straight walls, boxes in boxes.', carve: division, needsRows: true },
  sidewinder: {
    label: 'Sidewinder',
    texture: 'An open top row and an upright grain.',
    carve: sidewinder,
    needsRows: true,
  },
  'binary-tree': {
    label: 'Binary tree',
    texture: 'Two open edges and a diagonal grain.',
    carve: binaryTree,
    needsRows: true,
  },
}
