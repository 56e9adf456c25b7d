export const TILESET_NAME = 'mazewright'

/** The tiles that Mazewright writes, in order. */
export const TILES = [
  { type: 'floor', colour: [244, 241, 234] },
  { type: 'wall', colour: [52, 56, 70] },
  { type: 'start', colour: [46, 160, 90] },
  { type: 'end', colour: [218, 68, 58] },
] as const
