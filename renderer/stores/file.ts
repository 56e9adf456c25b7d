import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { InputError } from '@shared/base/input-error'
import { checkFileSize } from '@shared/base/limits'
import { messageOf } from '@shared/base/result'
import { takeTurns } from '@shared/base/turns'
import type { MazeDocument } from '@shared/document/document'
import { defaultLayout } from '@shared/document/layout'
import type { DocumentState, FileTicket } from '@shared/engine/host'
import { safeFileName } from '@shared/formats/file-names'
import { READ_EXTENSIONS } from '@shared/formats/formats'
import type { Maze } from '@shared/maze/maze'
import { ask, ticketFor } from '../host/host'
import { useDialogs } from './dialogs'
import { useDocument } from './document'
import { useSolution } from './solution'
import { useTasks } from './tasks'
import { useViewport } from './viewport'

type Origin = Omit<DocumentState, 'isModified'>

export const UNTITLED: Origin = { name: 'Untitled', file: null, isImported: false }

const withoutExtension = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, '')

const areEqual = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, at) => byte === b[at])

export const documentOf = ({ mazes, layout }: Pick<MazeDocument, 'mazes'> & Partial<MazeDocument>): MazeDocument => ({
  mazes,
  layout: layout ?? defaultLayout(navigator.language),
})

/** Where the document came from and where it goes: New, Open, paste and Save. */
export const useFile = defineStore('file', () => {
  const doc = useDocument()
  const tasks = useTasks()
  const origin = shallowRef(UNTITLED)
  /** False until the first document is there. */
  const isReady = shallowRef(false)
  /** The file that was open when the app last ran. */
  const lastFile = shallowRef<FileTicket | null>(null)
  const state = computed((): DocumentState => ({ ...origin.value, isModified: doc.isModified }))
  /** The maze that the app starts with, untouched. Nobody minds if it is replaced. */
  const isPristine = computed(() => origin.value === UNTITLED && !doc.isModified && !doc.canRedo)

  /** Files and pastes come in the order that they were asked for. Reading one is a job, and may have to wait. */
  const inTurn = takeTurns()
  /** A second save must see the first one's file, and no document may go while it is being saved. No job runs in here. */
  const betweenSaves = takeTurns()

  function adopt(document: MazeDocument, from: Origin, { isSaved = true } = {}): void {
    useSolution().hide()
    useViewport().fit()
    doc.load(document, { isSaved })
    origin.value = from
    isReady.value = true
  }

  /** Returns whether it was saved. */
  async function saveNow(askForName: boolean): Promise<boolean> {
    const { document, markSaved } = doc.snapshot()
    const title = document.layout.words.title || (document.mazes.length === 1 ? document.mazes[0].title : '')
    const name = origin.value.file ? origin.value.name : safeFileName(title, origin.value.name)
    const file = await ask('saveDocument', { state: { ...state.value, name }, document, askForName })
    if (!file) return false
    origin.value = { name: withoutExtension(file.name), file, isImported: false }
    markSaved()
    return true
  }

  /** Returns whether the document may go. An edit made while it is being saved asks again. */
  async function mayDiscard(): Promise<boolean> {
    while (doc.isModified) {
      const answer = await ask('askToSave', origin.value.name)
      if (answer === 'discard') return true
      if (answer === 'cancel' || !(await saveNow(false))) return false
    }
    return true
  }

  /** The one way in for files and pastes. Null if the user backs out. */
  async function read(
    name: string,
    bytes: Uint8Array,
    failure: string,
  ): Promise<(MazeDocument & { isOurs: boolean }) | null> {
    const reading = await tasks.run(`Reading ${name}…`, 'read', { bytes }).catch((error) => {
      throw new InputError(`${failure} ${messageOf(error)}`)
    })
    if (!reading) return null
    const mazes =
      reading.doubts.length === 0 ? reading.mazes : await useDialogs().show('import', { name, bytes, reading })
    return mazes ? { ...documentOf({ ...reading, mazes }), isOurs: reading.format === 'maze' } : null
  }

  /** `load` gives the bytes as they are now. */
  async function openFrom(name: string, file: FileTicket | null, load: () => Promise<Uint8Array>): Promise<void> {
    const before = origin.value
    const bytes = await load()
    const document = await read(name, bytes, `Could not open “${name}”.`)
    if (!document) return
    const isOutdated = await betweenSaves(async () => {
      if (!(await mayDiscard())) return false
      // A save since then may have gone to this very file.
      if (origin.value !== before && !areEqual(await load(), bytes)) return true
      adopt(document, { name: withoutExtension(name), file, isImported: !document.isOurs })
      return false
    })
    if (isOutdated) await openFrom(name, file, load)
  }

  const openNow = (file: FileTicket): Promise<void> => openFrom(file.name, file, () => ask('readFile', file.id))

  async function bytesOf(file: File): Promise<Uint8Array> {
    checkFileSize(file.size)
    return new Uint8Array(await file.arrayBuffer())
  }

  return {
    state,
    isReady,
    isPristine,
    lastFile,
    inTurn,
    adopt,
    openNow,
    save: (askForName = false): Promise<boolean> => betweenSaves(() => saveNow(askForName)),
    saveAndClose: (): Promise<void> =>
      betweenSaves(async () => {
        if ((await saveNow(false)) && (await mayDiscard())) await ask('close')
      }),
    create: (maze: Maze): Promise<void> =>
      inTurn(() =>
        betweenSaves(async () => {
          if (await mayDiscard()) adopt(documentOf({ mazes: [maze] }), { ...UNTITLED })
        }),
      ),
    open: (file: FileTicket): Promise<void> => inTurn(() => openNow(file)),
    async choose(): Promise<void> {
      const file = await ask('chooseFile', [{ name: 'Mazes', extensions: [...READ_EXTENSIONS] }])
      if (file) await inTurn(() => openNow(file))
    },
    drop: (dropped: File): Promise<void> =>
      inTurn(async () => {
        const file = await ticketFor(dropped)
        await (file ? openNow(file) : openFrom(dropped.name, null, () => bytesOf(dropped)))
      }),
    paste: (content: File | string): Promise<void> =>
      inTurn(async () => {
        const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : await bytesOf(content)
        const document = await read('the clipboard', bytes, 'Could not paste that as a maze.')
        if (document && isPristine.value) doc.setMazes(document.mazes, 0)
        else if (document) doc.addMazes(document.mazes)
      }),
  }
})
