import { computed, ref, type ComputedRef, type Ref, type WritableComputedRef } from 'vue'
import { z } from 'zod'
import { composePicture, pixelsIn, PRINT_DPI, SCREEN_DPI, usualPictureSize } from '@shared/draw/pages/picture'
import type { PictureSize } from '@shared/draw/pages/picture'
import type { Puzzle } from '@shared/draw/pages/puzzle'
import { PT_PER_INCH, PT_PER_MM } from '@shared/draw/paper'
import { pictureSuffix } from '@shared/export/file-names'
import { InputError } from '@shared/input-error'
import { messageOf } from '@shared/result'
import { useRemembered } from '../../composables/use-remembered'
import type { NamedPicture } from '../../output/save-pictures'
import { screenTypesetter } from '../../output/screen-text'
import { useDocument } from '../../stores/document'
import { usePuzzles, type Scope } from './use-puzzles'

/** For each file of a maze, whether it shows the answer. */
const VERSIONS = { without: [false], with: [true], both: [false, true] }

/** Each field falls back on its default, so damaged settings do no harm. A width is null until one is typed. */
const formSchema = z.object({
  format: z.enum(['png', 'svg']).catch('png'),
  answers: z.enum(['without', 'with', 'both']).catch('without'),
  isInPixels: z.boolean().catch(true),
  widthPx: z.int().positive().nullable().catch(null),
  widthMm: z.number().positive().nullable().catch(null),
  dpi: z.int().positive().catch(PRINT_DPI),
  isTransparent: z.boolean().catch(false),
  showsTitle: z.boolean().catch(false),
})

export type PictureForm = z.infer<typeof formSchema>

const USUAL_WIDTH = { px: 1600, mm: 180 }

interface Pictures {
  form: PictureForm
  scope: Ref<Scope>
  widthPx: Ref<number>
  widthMm: Ref<number>
  outcome: ComputedRef<{ pictures: NamedPicture[]; problem: string | null }>
  /** Of the current maze, with its answer if one is asked for. */
  sample: ComputedRef<NamedPicture | undefined>
  hasTitles: ComputedRef<boolean>
}

/** The export dialog's controls, and the pictures that they come to. */
export function usePictures(): Pictures {
  const doc = useDocument()
  const form = useRemembered('export-picture', formSchema)
  const scope = ref<Scope>('this')
  const { puzzles, error, fileName } = usePuzzles(scope)
  const typesetter = screenTypesetter()
  const titleOf = ({ maze }: Puzzle): string => maze.title || doc.layout.words.title

  /** As typed, or else the usual one, or more where a maze is too fine for that. */
  const width = (
    field: 'widthPx' | 'widthMm',
    usual: number,
    needed: (puzzle: Puzzle) => number,
  ): WritableComputedRef<number> =>
    computed({
      get: () => form[field] ?? Math.max(usual, ...(puzzles.value ?? []).map(needed)),
      set: (typed) => (form[field] = typed),
    })
  const widthPx = width('widthPx', USUAL_WIDTH.px, (puzzle) => {
    const { widthPt, dpi } = usualPictureSize(puzzle, true)
    return dpi === SCREEN_DPI ? pixelsIn(widthPt, dpi) + 1 : 0
  })
  const widthMm = width('widthMm', USUAL_WIDTH.mm, (puzzle) =>
    Math.ceil(usualPictureSize(puzzle, false).widthPt / PT_PER_MM - 1e-6),
  )
  const size = computed((): PictureSize => {
    if (form.format === 'png' && form.isInPixels)
      return { widthPt: (widthPx.value * PT_PER_INCH) / SCREEN_DPI, dpi: SCREEN_DPI }
    return { widthPt: widthMm.value * PT_PER_MM, dpi: form.format === 'png' ? form.dpi : undefined }
  })

  function picturesOf(puzzle: Puzzle, index: number, { length: count }: Puzzle[]): NamedPicture[] {
    const title = titleOf(puzzle)
    const { showsTitle, isTransparent } = form
    const options = { ...size.value, look: doc.layout.look, title: showsTitle ? title : '', isTransparent }
    try {
      return VERSIONS[form.answers].map((withAnswer) => ({
        page: composePicture(puzzle, { ...options, withAnswer }, typesetter),
        title,
        dpi: options.dpi,
        name: `${fileName.value}${pictureSuffix(index, count, withAnswer)}.${form.format}`,
      }))
    } catch (failure) {
      throw count > 1 ? new InputError(`Maze ${index + 1}: ${messageOf(failure)}`) : failure
    }
  }

  const outcome = computed(() => {
    try {
      return { pictures: puzzles.value?.flatMap(picturesOf) ?? [], problem: error.value }
    } catch (failure) {
      return { pictures: [], problem: messageOf(failure) }
    }
  })
  return {
    form,
    scope,
    widthPx,
    widthMm,
    outcome,
    sample: computed(() => {
      const perMaze = VERSIONS[form.answers].length
      return outcome.value.pictures.at((scope.value === 'all' ? doc.index * perMaze : 0) + perMaze - 1)
    }),
    hasTitles: computed(() => puzzles.value?.some(titleOf) ?? false),
  }
}
