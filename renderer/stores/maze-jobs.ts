import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { JobInput, JobName, JobOutput } from '@shared/jobs'
import { sameGrid, type Maze } from '@shared/maze/maze'
import { patchBetween } from '@shared/maze/patch'
import { differenceOf, noDifference, type Difference } from '../canvas/difference'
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

  /** One undo step. Returns false if it was cancelled, or dropped because the maze changed meanwhile. */
  async function apply<Name extends MazeJob>(label: string, name: Name, input: JobInput<Name>): Promise<boolean> {
    const { version } = doc
    const next = (await tasks.run(`${label}…`, name, input)) as Maze | null
    if (!next) return false
    if (doc.version !== version) {
      notices.tell(`${label} was dropped, because the maze changed meanwhile.`)
      return false
    }
    doc.replaceMaze(next)
    return true
  }

  /** The same, and the walls that changed stand out for a moment. */
  async function applyAndShow<Name extends MazeJob>(label: string, name: Name, input: JobInput<Name>): Promise<void> {
    const old = { ...doc.maze, cells: doc.maze.cells.slice() }
    if (!(await apply(label, name, input))) return
    const before = sameGrid(doc.maze, old) && patchBetween(doc.maze, old)
    if (!before || before.cells.length > MOST_SHOWN_CELLS) return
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
  const walls = (count: number): string => `${count} ${count === 1 ? 'wall' : 'walls'}`
  const [added, removed] = [filled.length + closed.length, cleared.length + opened.length]
  if (added === 0) return `Opened ${walls(removed)}.`
  return removed === 0 ? `Added ${walls(added)}.` : `Opened ${walls(removed)} and added ${added}.`
}
