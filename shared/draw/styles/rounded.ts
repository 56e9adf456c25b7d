import { growBox } from '../../maze/geometry'
import { traceCurves } from '../curves'
import { junctionsOf, traceRoundedChains } from '../plan/rounding'
import { traceBlocks } from '../walls/blocks'
import { lines } from './lines'
import { drawInk, drawSmoothAnswer, fillRoundedFloor, fillSolids, flowingPlan, OVERSCAN } from './parts'
import type { Drawing, Measures, Style, Subject } from './style'

/** Both walls and answer cut corners, so the answer is finer than between straight walls. */
const MOST_ANSWER_WIDTH = 0.3

function measure(subject: Subject): Measures {
  const plain = lines.measure(subject)
  return { ...plain, answer: Math.min(plain.answer, subject.maze.style === 'blocks' ? 1 : MOST_ANSWER_WIDTH) }
}

function drawWalls(drawing: Drawing): void {
  const { maze, region, pen, look } = drawing
  if (maze.style === 'blocks') {
    const blocks = { radius: 0.5, frame: look.wallWidth }
    return pen.fill(look.wallColour, (path) => traceBlocks(maze, growBox(region, OVERSCAN), blocks, path))
  }
  const plan = flowingPlan(drawing)
  fillSolids(drawing)
  const { arms, webs } = junctionsOf(plan)
  pen.fill(look.wallColour, (path) => traceCurves(webs, path))
  pen.stroke({ colour: look.wallColour, width: measure(drawing).wall, round: true }, (path) => {
    traceRoundedChains(plan, path)
    traceCurves(arms, path)
    traceCurves(webs, path)
  })
  drawInk(drawing)
}

/** Walls as a brush draws them: zigzags become calm curves, and branches grow out of their stems. */
export const rounded: Style = {
  measure,
  drawFloor: (drawing) => fillRoundedFloor(drawing, drawing.look.floorColour),
  drawWalls,
  drawAnswer: (drawing, route) => drawSmoothAnswer(drawing, flowingPlan(drawing), route, measure(drawing).answer),
  coversFloor: () => false,
}
