import { computed, ref, type ComputedRef, type Ref, type WritableComputedRef } from 'vue'
import { z } from 'zod'
import { messageOf } from '@shared/base/result'
import { drawnAs, FORMATS } from '@shared/formats/formats'
import { drawingsOfPictures, PICTURE_VERSIONS, type Drawing } from '@shared/pages/drawings'
import { commonWidth, PRINT_DPI, sizeInPixels, sizeOnPaper, type Subject } from '@shared/pages/picture'
import { useRemembered } from '../../composables/use-remembered'
import { screenTypesetter } from '../../output/screen-text'
import { useDocument } from '../../stores/document'
import { usePuzzles, type Scope } from './use-puzzles'

/** Each field falls back on its default, so damaged settings do no harm. A width is null until one is typed. */
const formSchema = z.object({
  format: z.literal(drawnAs('pictures')).catch('png'),
  answers: z.enum(['without', 'with', 'both']).catch('without'),
  isInPixels: z.boolean().catch(true),
  widthPx: z.int().positive().nullable().catch(null),
  widthMm: z.number().positive().nullable().catch(null),
  dpi: z.int().positive().catch(PRINT_DPI),
  isTransparent: z.boolean().catch(false),
  showsTitle: z.boolean().catch(false),
})

export type PictureForm = z.infer<typeof formSchema>

interface Pictures {
  form: PictureForm
  scope: Ref<Scope>
  widthPx: Ref<number>
  widthMm: Ref<number>
  isPixels: ComputedRef<boolean>
  fileName: ComputedRef<string>
  outcome: ComputedRef<{ pictures: Drawing[]; problem: string | null }>
  /** Of the current maze, with its answer if one is asked for. */
  sample: ComputedRef<Drawing | undefined>
  hasTitles: ComputedRef<boolean>
}

/** The export dialog's controls, and the pictures that they come to. */
export function usePictures(): Pictures {
  const doc = useDocument()
  const form = useRemembered('export-picture', formSchema)
  const scope = ref<Scope>('this')
  const { puzzles, error, fileName } = usePuzzles(scope)
  const typesetter = screenTypesetter()
  const titleOf = ({ maze }: Subject): string => maze.title || doc.layout.words.title

  const width = (field: 'widthPx' | 'widthMm', unit: 'px' | 'mm'): WritableComputedRef<number> =>
    computed({
      get: () => form[field] ?? commonWidth(puzzles.value ?? [], unit),
      set: (typed) => (form[field] = typed),
    })
  const [widthPx, widthMm] = [width('widthPx', 'px'), width('widthMm', 'mm')]
  const isPixels = computed(() => FORMATS[form.format].drawn?.in === 'pixels')

  const outcome = computed(() => {
    const size =
      isPixels.value && form.isInPixels
        ? sizeInPixels(widthPx.value)
        : sizeOnPaper(widthMm.value, isPixels.value ? form.dpi : undefined)
    const choices = { ...form, look: doc.layout.look, sizeOf: () => size, titleOf }
    try {
      return { pictures: drawingsOfPictures(puzzles.value ?? [], choices, typesetter), problem: error.value }
    } catch (failure) {
      return { pictures: [], problem: messageOf(failure) }
    }
  })
  return {
    form,
    scope,
    widthPx,
    widthMm,
    isPixels,
    fileName,
    outcome,
    sample: computed(() => {
      const perMaze = PICTURE_VERSIONS[form.answers].length
      return outcome.value.pictures.at((scope.value === 'all' ? doc.index * perMaze : 0) + perMaze - 1)
    }),
    hasTitles: computed(() => puzzles.value?.some(titleOf) ?? false),
  }
}
