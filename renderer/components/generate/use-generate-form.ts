import { computed, ref, shallowRef, watchEffect, type ComputedRef, type Ref } from 'vue'
import { checkCellCount } from '@shared/base/limits'
import { messageOf } from '@shared/base/result'
import { layoutForBatch } from '@shared/book/add-generated'
import type { AskedFigure } from '@shared/figure/asked-figure'
import type { Figure } from '@shared/figure/figure'
import { conflictIn } from '@shared/generate/conflicts'
import { cellsOf, roomsOrCells, sizeFor } from '@shared/generate/plan'
import type { Outline, Settings } from '@shared/generate/settings'
import { OUTSIDE } from '@shared/maze/cell'
import { gridOf } from '@shared/maze/grid-of'
import { LEVELS, type Level } from '@shared/maze/level'
import { hasStartAndEnd, type Maze } from '@shared/maze/maze'
import { hasKind } from '@shared/maze/scan'
import { shapeOf, type GridSize } from '@shared/maze/shapes/list'
import { sizeForPaper, spaceOnPage } from '@shared/pages/size-for-paper'
import { useRemembered } from '../../composables/use-remembered'
import { useDocument } from '../../stores/document'
import { randomSeed } from '../../stores/maze-jobs'
import { useJobResult } from '../../stores/use-job-result'
import { formSchema, type Amount, type Form } from './form'
import { tracedPieces } from './system-typeface'

export interface GenerateForm {
  form: Form
  /** The maze on the canvas, in rooms. Finding those reads every block, so it waits until it is needed. */
  canvas: ComputedRef<Maze>
  seed: Ref<number>
  picture: Ref<Figure | null>
  /** Null while there is a problem, something is lacking, or the figure is not drawn yet. */
  settings: ComputedRef<Settings | null>
  problem: ComputedRef<string | null>
  /** What is still to be given. */
  lacking: ComputedRef<string | null>
  /** What the size comes to: of the first maze and of the last. */
  sizes: ComputedRef<GridSize[]>
  /** Why the form could not be changed like this, or null. */
  whyNot(change: Partial<Form>): string | null
}

function endpointsOf(maze: Maze): Pick<Settings, 'start' | 'end'> {
  const { positionOf } = gridOf(maze)
  return { start: positionOf(maze.start), end: positionOf(maze.ends[0]) }
}

/** The dialog's controls, and the settings that they come to. */
export function useGenerateForm(start: Amount): GenerateForm {
  const doc = useDocument()
  const { maze } = doc
  const canvas = computed(() => roomsOrCells(maze))
  const isPainted = hasKind(maze.cells, OUTSIDE)
  const form = Object.assign(useRemembered('generate', formSchema), start)
  const seed = ref(randomSeed())
  const picture = shallowRef<Figure | null>(null)
  if (form.outline === 'painted' && !isPainted) form.outline = 'gallery'
  if (form.endpoints === 'kept' && !hasStartAndEnd(maze)) form.endpoints = 'usual'
  watchEffect(() => form.outline === 'painted' && (form.shape = maze.shape))
  watchEffect(() => form.outline === 'text' && shapeOf(form).round && (form.shape = 'square'))

  const wanted = computed((): AskedFigure | null => {
    if (form.outline === 'text') return form.text.trim() ? { text: form.text, traced: tracedPieces(form.text) } : null
    return form.outline === 'gallery' && form.subject ? { subject: form.subject } : null
  })
  const drawn = useJobResult('askedFigure', () => wanted.value)
  const lacking = computed(() => {
    if (form.outline === 'text' && !wanted.value) return 'Type a name or a word.'
    return form.outline === 'picture' && !picture.value ? 'Your picture will be shown here as a maze.' : null
  })

  function outlineOf({ outline }: Form): Outline | undefined {
    if (outline === 'painted') return { kind: outline, maze: canvas.value }
    if (outline === 'picture') return picture.value ? { kind: 'figure', figure: picture.value } : undefined
    return drawn.result.value ?? undefined
  }

  function settingsOf(form: Form): Settings {
    const { count, shape, style, algorithm, branching, loops, weave, endpoints, sizeBy, drawingStyle } = form
    const isRamp = count > 1 && form.ramp !== 'none'
    const [level, rampTo] = isRamp ? (form.ramp.split('..') as Level[]) : [form.level]
    const layout = count > 1 ? layoutForBatch(doc.layout, isRamp) : doc.layout
    return {
      ...{ seed: seed.value, count, level, rampTo: rampTo as Level | undefined, shape, style, algorithm, loops, weave },
      ...(sizeBy === 'custom' && { rows: form.rows, cols: form.cols }),
      ...((sizeBy === 'pencil' || sizeBy === 'crayon') && sizeForPaper(layout, sizeBy, shape, style)),
      ...(endpoints === 'kept' && endpointsOf(canvas.value)),
      endpoints: endpoints === 'usual' || endpoints === 'kept' ? undefined : endpoints,
      branching: branching === 'usual' || algorithm !== 'depth-first' ? undefined : branching,
      outline: outlineOf(form),
      space: spaceOnPage(layout, drawingStyle),
      ...(drawingStyle && drawingStyle !== layout.look.style && { look: { style: drawingStyle } }),
    }
  }

  const asked = computed(() => settingsOf(form))
  const sizing = computed(() => {
    const { level = 'any', rampTo = level } = asked.value
    const aims = [...new Set([level, rampTo])].map((each) => (each === 'any' ? 1 : LEVELS.indexOf(each)))
    try {
      const sizes = aims.map((aim) => sizeFor(asked.value, aim))
      checkCellCount(form.count * cellsOf(sizes[0], form.style))
      return { sizes, problem: null }
    } catch (error) {
      return { sizes: [], problem: messageOf(error) }
    }
  })
  const problem = computed(() => drawn.error.value ?? conflictIn(asked.value) ?? sizing.value.problem)

  return {
    form,
    canvas,
    seed,
    picture,
    problem,
    lacking,
    settings: computed(() => (problem.value || lacking.value || drawn.isRunning.value ? null : asked.value)),
    sizes: computed(() => sizing.value.sizes),
    whyNot(change) {
      if (change.outline === 'painted' && !isPainted) return 'paint one with the Outline tool first'
      if (change.endpoints === 'kept' && !hasStartAndEnd(maze)) return 'this maze has none'
      // A conflict that is there already must not lock every way out of it.
      const conflict = conflictIn(settingsOf({ ...form, ...change, sizeBy: 'level' }))
      return conflict === problem.value ? null : conflict
    },
  }
}
