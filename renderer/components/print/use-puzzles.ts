import { computed, type ComputedRef, type Ref } from 'vue'
import { formatCount } from '@shared/base/counts'
import { safeFileName } from '@shared/formats/file-names'
import { defaultLook } from '@shared/maze/look'
import { puzzlesOf, type Puzzle } from '@shared/pages/puzzle'
import { useDocument } from '../../stores/document'
import { useFile } from '../../stores/file'
import { useJobResult } from '../../stores/use-job-result'
import type { Choice } from '../kit/choice'

export type Scope = 'this' | 'all'

export const scopeChoices = (count: number): Choice<Scope>[] => [
  { value: 'this', label: 'This maze' },
  { value: 'all', label: `All ${formatCount(count)}` },
]

interface Puzzles {
  /** Null while the mazes are being measured. */
  puzzles: ComputedRef<Puzzle[] | null>
  error: Readonly<Ref<string | null>>
  /** For the files that they go into, without an extension. */
  fileName: ComputedRef<string>
}

/** This maze or all of them, ready to be laid out. One maze of many keeps its number. */
export function usePuzzles(scope: Readonly<Ref<Scope>>): Puzzles {
  const doc = useDocument()
  const file = useFile()
  // A maze's own look changes in place, and the list must then count as new.
  const mazes = computed(() => (scope.value === 'all' ? doc.mazes.with(doc.index, doc.maze) : [doc.maze]))
  // Of the look, only these three change the room that a maze takes.
  const style = computed(() => doc.layout.look.style)
  const marks = computed(() => doc.layout.look.marks)
  const wallWidth = computed(() => doc.layout.look.wallWidth)
  const { result, error } = useJobResult('surveyMazes', () => ({
    mazes: mazes.value,
    look: { ...defaultLook(), style: style.value, marks: marks.value, wallWidth: wallWidth.value },
  }))

  const puzzles = computed(() => {
    if (result.value?.length !== mazes.value.length) return null
    const all = puzzlesOf(mazes.value, result.value)
    return all.length < doc.mazes.length ? [{ ...all[0], number: doc.index + 1 }] : all
  })
  const fileName = computed(() => {
    const ownTitle = mazes.value.length === 1 ? mazes.value[0].title : ''
    return safeFileName(ownTitle, safeFileName(doc.layout.words.title, safeFileName(file.state.name)))
  })
  return { puzzles, error, fileName }
}
