import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { counted } from '@shared/base/counts'
import type { JobInput, JobName, JobOutput } from '@shared/engine/jobs'
import { sameGrid, type Maze } from '@shared/maze/maze'
import { patchBetween } from '@shared/maze/patch'
import { differenceOf, noDifference, type Difference } from '../canvas/difference'
import { nextTask } from '../host/next-task'
import { useDocument } from './document'
import { useNotices } from './notices'
import { useTasks } from './tasks'

type MazeJob = { [Name in JobName]: JobOutput<Name> extends Maze ? Name : never }[JobName]

const SHOW_CHANGES_MS = 4000
/** Beyond this a change is plain to see without help. */
const MOST_SHOWN_CELLS = 4000

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000)

/** Changes that an engine works out: a maze goes out, and another comes back to take its place. */
export const useMazeJobs = defineStore('maze-jobs', () => {
  const doc = useDocument()
  const tasks = useTasks()
  const notices = useNotices()
  const lastChange = shallowRef<{ version: number; difference: Difference } | null>(null)

  /** Null if it was cancelled, or dropped because the maze changed meanwhile. */
  async function workOut<Name extends MazeJob>(label: string, name: Name, input: JobInput<Name>): Promise<Maze | null> {
    const { version } = doc
    const next = (await tasks.run(`${label}…`, name, input)) as Maze | null
    // Receiving a large maze is work enough for one task.
    await nextTask()
    if (!next || doc.version === version) return next
    notices.tell(`${label} was dropped, because the maze changed meanwhile.`)
    return null
  }

  /** One undo step. Returns whether it was made. */
  async function apply<Name extends MazeJob>(label: string, name: Name, input: JobInput<Name>): Promise<boolean> {
    const next = await workOut(label, name, input)
    if (next) doc.replaceMaze(next)
    return next !== null
  }

  /** The same, and the walls that changed stand out for a moment. */
  async function applyAndShow<Name extends MazeJob>(label: string, name: Name, input: JobInput<Name>): Promise<void> {
    const next = await workOut(label, name, input)
    if (!next) return
    const before = sameGrid(doc.maze, next) && patchBetween(next, doc.maze, MOST_SHOWN_CELLS)
    doc.replaceMaze(next)
    if (!before) return
    const change = { version: doc.version, difference: differenceOf(doc.maze, before) }
    lastChange.value = change
    notices.tell(describe(change.difference))
    setTimeout(() => lastChange.value === change && (lastChange.value = null), SHOW_CHANGES_MS)
  }

  const shownChange = computed(() =>
    lastChange.value?.version === doc.version ? lastChange.value.difference : noDifference(),
  )
  return { shownChange, apply, applyAndShow }
})

function describe({ filled, cleared, closed, opened }: Difference): string {
  const walls = (count: number): string => counted(count, 'wall')
  const [added, removed] = [filled.length + closed.length, cleared.length + opened.length]
  if (added === 0) return `Opened ${walls(removed)}.`
  return removed === 0 ? `Added ${walls(added)}.` : `Opened ${walls(removed)} and added ${added}.`
}
