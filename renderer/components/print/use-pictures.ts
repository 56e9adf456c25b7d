import { computed, reactive, toRef, watch, type ComputedRef } from 'vue'
import { composePicture, pixelsIn, PRINT_DPI, SCREEN_DPI, usualPictureSize } from '@shared/draw/pages/picture'
import type { PictureSize } from '@shared/draw/pages/picture'
import type { Puzzle } from '@shared/draw/pages/puzzle'
import { PT_PER_INCH, PT_PER_MM } from '@shared/draw/paper'
import { pictureSuffix } from '@shared/export/file-names'
import { InputError } from '@shared/input-error'
import { messageOf } from '@shared/result'
import type { NamedPicture } from '../../output/save-pictures'
import { screenTypesetter } from '../../output/screen-text'
import { useDocument } from '../../stores/document'
import { usePuzzles, type Scope } from './use-puzzles'

/** For each file of a maze, whether it shows the answer. */
const VERSIONS = { without: [false], with: [true], both: [false, true] }

export interface PictureForm {
  scope: Scope
  format: 'png' | 'svg'
  answers: keyof typeof VERSIONS
  isInPixels: boolean
  widthPx: number
  widthMm: number
  dpi: number
  isTransparent: boolean
  showsTitle: boolean
}

interface Pictures {
  form: PictureForm
  outcome: ComputedRef<{ pictures: NamedPicture[]; problem: string | null }>
  /** Of the current maze, with its answer if one is asked for. */
  sample: ComputedRef<NamedPicture | undefined>
  hasTitles: ComputedRef<boolean>
}

function sizeOf({ format, isInPixels, widthPx, widthMm, dpi }: PictureForm): PictureSize {
  if (format === 'png' && isInPixels) return { widthPt: (widthPx * PT_PER_INCH) / SCREEN_DPI, dpi: SCREEN_DPI }
  return { widthPt: widthMm * PT_PER_MM, dpi: format === 'png' ? dpi : undefined }
}

/** The export dialog's controls, and the pictures that they come to. */
export function usePictures(): Pictures {
  const doc = useDocument()
  const form = reactive<PictureForm>({
    scope: 'this',
    format: 'png',
    answers: 'without',
    isInPixels: true,
    widthPx: 1600,
    widthMm: 180,
    dpi: PRINT_DPI,
    isTransparent: false,
    showsTitle: false,
  })
  const { puzzles, error, fileName } = usePuzzles(toRef(form, 'scope'))
  const typesetter = screenTypesetter()
  const titleOf = ({ maze }: Puzzle): string => maze.title || doc.layout.words.title

  // A maze that is too fine for the usual size starts with one that holds it.
  watch(puzzles, (list) => {
    for (const puzzle of list ?? []) {
      const inPixels = usualPictureSize(puzzle, true)
      if (inPixels.dpi === SCREEN_DPI) form.widthPx = Math.max(form.widthPx, pixelsIn(inPixels.widthPt, SCREEN_DPI) + 1)
      form.widthMm = Math.max(form.widthMm, Math.ceil(usualPictureSize(puzzle, false).widthPt / PT_PER_MM - 1e-6))
    }
  })

  function picturesOf(puzzle: Puzzle, index: number, { length: count }: Puzzle[]): NamedPicture[] {
    const title = titleOf(puzzle)
    const { showsTitle, isTransparent } = form
    const options = { ...sizeOf(form), look: doc.layout.look, title: showsTitle ? title : '', isTransparent }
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
    outcome,
    sample: computed(() => {
      const perMaze = VERSIONS[form.answers].length
      return outcome.value.pictures.at((form.scope === 'all' ? doc.index * perMaze : 0) + perMaze - 1)
    }),
    hasTitles: computed(() => puzzles.value?.some(titleOf) ?? false),
  }
}
