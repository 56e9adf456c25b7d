import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, triggerRef } from 'vue'
import { checkDocumentSize, totalCells } from '@shared/base/limits'
import type { MazeDocument } from '@shared/document/document'
import { defaultLayout, type Layout } from '@shared/document/layout'
import { detailsOf, type Details } from '@shared/maze/details'
import { Edit } from '@shared/maze/edit'
import { blankMaze, sameGrid, type Maze } from '@shared/maze/maze'
import { cellsShowing, patchBetween, swapPatch, type Patch } from '@shared/maze/patch'
import { History, type Step } from './history'

const BYTES_PER_PATCHED_CELL = 5
/** A larger patch would hold the window up, so the step keeps the whole maze instead. */
const MOST_PATCHED_CELLS = 500_000

const isSameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/**
 * The open document and its history. Every change goes through here, as one undo step.
 * Mazes are never reactive inside: whoever reads `maze` or `versionOf` is told when one changes in place.
 */
export const useDocument = defineStore('document', () => {
  const mazes = shallowRef([blankMaze({ shape: 'square', rows: 1, cols: 2 }, 'walls')])
  const index = shallowRef(0)
  const maze = shallowRef(mazes.value[0])
  const layout = shallowRef(defaultLayout(navigator.language))
  const history = shallowRef(new History())
  /** Rises with every change, those in the middle of a stroke too. */
  const revision = shallowRef(0)
  const hasOpenEdit = shallowRef(false)
  const versions = new WeakMap<Maze, number>()
  let lastVersion = 0

  /** Comes before every change but a stroke's own, so that a stroke under way can end first. */
  const willChange = createEventHook()
  const cellsChanged = createEventHook<{ cells: number[] | Int32Array }>()

  /** A number that no other maze, and no other state of this one, has. */
  function versionOf(of: Maze): number {
    void revision.value
    return versions.getOrInsertComputed(of, () => ++lastVersion)
  }

  function show(list: Maze[], at: number): void {
    mazes.value = list
    index.value = Math.max(0, Math.min(at, list.length - 1))
    maze.value = list[index.value]
  }

  function changedInPlace(changed: Maze, cells: number[] | Int32Array): void {
    versions.delete(changed)
    show(mazes.value, mazes.value.indexOf(changed))
    revision.value++
    triggerRef(maze)
    void cellsChanged.trigger({ cells })
  }

  function inHistory(change: (history: History) => void): void {
    void willChange.trigger()
    change(history.value)
    triggerRef(history)
    revision.value++
  }

  const perform = (step: Step): void =>
    inHistory((history) => {
      step.swap()
      history.add(step)
    })

  function patchStep(target: Maze, patch: Patch): Step {
    const swap = (): void => {
      swapPatch(target, patch)
      changedInPlace(target, cellsShowing(patch, target))
    }
    return { swap, bytes: patch.cells.length * BYTES_PER_PATCHED_CELL }
  }

  /** Replaces the list, and shows the maze at `at`. Adding, deleting, reordering and sorting are all this. */
  function setMazes(list: Maze[], at: number): void {
    checkDocumentSize(list)
    const kept = new Set(list)
    const bytes = totalCells(mazes.value.filter((each) => !kept.has(each)))
    const states = [
      { list, at },
      { list: mazes.value, at: index.value },
    ]
    const swap = (): void => {
      show(states[0].list, states[0].at)
      states.reverse()
    }
    perform({ swap, bytes })
  }

  /** Puts another maze in the current one's place. */
  function replaceMaze(next: Maze): void {
    void willChange.trigger()
    const old = maze.value
    const isAlike = sameGrid(old, next) && isSameJson(detailsOf(old), detailsOf(next))
    const mostCells = Math.min(old.cells.length / BYTES_PER_PATCHED_CELL, MOST_PATCHED_CELLS)
    const patch = isAlike ? patchBetween(old, next, mostCells) : null
    if (!patch) setMazes(mazes.value.with(index.value, next), index.value)
    else if (cellsShowing(patch, old).length > 0) perform(patchStep(old, patch))
  }

  /** Changes some of the current maze's details. With `merges`, changes in a row to the same ones are one undo step. */
  function setDetails(change: Partial<Details>, { merges = false } = {}): void {
    const target = maze.value
    const names = Object.keys(change) as (keyof Details)[]
    const present = (): Partial<Details> => Object.fromEntries(names.map((name) => [name, target[name]]))
    const swap = (): void => {
      const before = present()
      Object.assign(target, change)
      change = before
      changedInPlace(target, [])
    }
    const mergeKey = merges ? `${index.value} ${names}` : undefined
    if (!isSameJson(change, present())) perform({ swap, bytes: JSON.stringify(change).length, mergeKey })
  }

  /** `next` is plain data. Changes in a row to one `setting` are one undo step. */
  function setLayout(setting: string, next: Layout): void {
    const swap = (): void => void ([layout.value, next] = [next, layout.value])
    if (!isSameJson(next, layout.value)) perform({ swap, bytes: 0, mergeKey: setting })
  }

  return {
    mazes,
    index,
    maze,
    layout,
    revision,
    hasOpenEdit,
    isModified: computed(() => hasOpenEdit.value || history.value.state !== history.value.savedState),
    canUndo: computed(() => history.value.canUndo),
    canRedo: computed(() => history.value.canRedo),
    versionOf,
    /** The current maze's version. Read it in whatever must follow every edit. */
    version: computed(() => versionOf(maze.value)),
    onWillChange: willChange.on,
    onCellsChanged: cellsChanged.on,
    setMazes,
    replaceMaze,
    setDetails,
    setTitle: (title: string): void => setDetails({ title }, { merges: true }),
    /** Ends a stroke that is under way. */
    settle: (): void => void willChange.trigger(),
    /** It changes with every step that is made, undone or redone. */
    historyState: computed(() => history.value.state),
    extendLastStep: (afterSwap: () => void, bytes: number): void => history.value.extendLast(afterSwap, bytes),
    setLayout,
    /** All the changes that `change` makes are undone together. */
    inOneStep(change: () => void): void {
      void willChange.trigger()
      const { state } = history.value
      change()
      history.value.joinSince(state)
    },
    undo: (): void => inHistory((history) => history.undo()),
    redo: (): void => inHistory((history) => history.redo()),
    /** Adds after the current maze, and shows the first one added. */
    addMazes: (added: Maze[]): void => setMazes(mazes.value.toSpliced(index.value + 1, 0, ...added), index.value + 1),
    select(at: number): void {
      void willChange.trigger()
      show(mazes.value, at)
    },
    load(document: MazeDocument, { isSaved }: { isSaved: boolean }): void {
      void willChange.trigger()
      history.value = Object.assign(new History(), { savedState: isSaved ? 0 : -1 })
      layout.value = document.layout
      show(document.mazes, 0)
      revision.value++
    },
    /** The document as it stands, and a call that marks this very state as saved, whatever is edited meanwhile. */
    snapshot(): { document: MazeDocument; markSaved(): void } {
      void willChange.trigger()
      const { value: saving } = history
      const { state } = saving
      const markSaved = (): void => {
        saving.savedState = state
        triggerRef(history)
      }
      return { document: { mazes: mazes.value, layout: layout.value }, markSaved }
    },
    /** Makes an edit in one go. */
    edit(change: (edit: Edit) => void): void {
      void willChange.trigger()
      const edit = new Edit(maze.value)
      change(edit)
      const patch = edit.finish()
      if (!patch) return
      inHistory((history) => history.add(patchStep(edit.maze, patch)))
      changedInPlace(edit.maze, edit.takeChanges())
    },
    /** A stroke has changed these cells of the current maze in place. */
    showEdit(cells: number[] | Int32Array): void {
      hasOpenEdit.value = true
      changedInPlace(maze.value, cells)
    },
    /** Ends a stroke, with the patch that undoes it. */
    finishEdit(patch: Patch | null): void {
      hasOpenEdit.value = false
      if (patch) history.value.add(patchStep(maze.value, patch))
      triggerRef(history)
    },
  }
})
