import { corridor } from './corridor'
import { end, start } from './endpoints'
import { fill } from './fill'
import { line } from './line'
import { outline } from './outline'
import { pan } from './pan'
import { rectangle } from './rectangle'
import { route } from './route'
import { select } from './select'
import type { Tool } from './tool'
import { erase, wall } from './wall'

/** In the groups that the rail shows. */
export const TOOLS: Tool[][] = [
  [wall, erase, start, end],
  [route, corridor, line, rectangle, fill, outline],
  [select, pan],
]
