import { computed, reactive, type WritableComputedRef } from 'vue'
import type { Layout } from '@shared/document/layout'
import { lookFor, type Look } from '@shared/maze/look'
import { useDocument } from '../../stores/document'

/** Changes in a row to one `setting` are one undo step. */
export const changeLayout = (change: Partial<Layout>, setting = Object.keys(change)[0]): void =>
  useDocument().setLayout(setting, { ...useDocument().layout, ...change })

/** An object for `v-model`: setting one of its fields hands a changed copy of the whole to `write`. */
function fieldsOf<Whole extends object>(read: () => Whole, write: (whole: Whole, key: string) => void): Whole {
  const field = (key: string): WritableComputedRef<unknown> =>
    computed({ get: () => read()[key as keyof Whole], set: (value) => write({ ...read(), [key]: value }, key) })
  return reactive(Object.fromEntries(Object.keys(read()).map((key) => [key, field(key)]))) as Whole
}

/** The layout's plain values. Its parts that are objects have `useLayoutPart`. */
export const useLayoutFields = (): Layout => fieldsOf(() => useDocument().layout, changeLayout)

export const useLayoutPart = <Part extends 'show' | 'words' | 'marginsMm' | 'poster'>(part: Part): Layout[Part] =>
  fieldsOf(
    () => useDocument().layout[part],
    (whole, key) => changeLayout({ [part]: whole }, `${part}.${key}`),
  )

/** The look of the current maze. A field that the maze has of its own changes there, and any other in the document. */
export function useLook(): Look {
  const doc = useDocument()
  return fieldsOf(
    () => lookFor(doc.maze, doc.layout.look),
    (whole, key) => {
      const change = { [key]: whole[key as keyof Look] }
      if (key in (doc.maze.look ?? {})) doc.setDetails({ look: { ...doc.maze.look, ...change } }, { merges: true })
      else changeLayout({ look: { ...doc.layout.look, ...change } }, `look.${key}`)
    },
  )
}
