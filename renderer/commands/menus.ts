import type { MenuEntry } from '@shared/engine/host'
import { COPY_AS } from './clipboard'
import type { Command } from './command'
import { cancel, deleteSelection, redo, selectAll, undo } from './edit'
import { exportData, newMaze, open, save, saveAs } from './file'
import { generate, rollAgain } from './generate'
import { discardRoute, growMaze, regenerateRest, regenerateSelection } from './grow'
import { copyPicture, exportPicture, print } from './output'
import { REPAIR_COMMANDS } from './repair'
import { clearWalls, convert, fillWalls, invert, resize, TURNS } from './reshape'
import { hideRoute, solve, watchSolver } from './solve'
import { addMaze, deleteMaze, duplicateMaze, nextMaze, previousMaze } from './strip'
import { TOOL_COMMANDS } from './tools'
import { TRACING_COMMANDS } from './tracing'
import { fit, help, zoomIn, zoomOut } from './view'

/** A word stands for something that the host puts in. */
type Entry = Command | Extract<MenuEntry, { slot: string }>['slot']

const _ = 'separator'

export const MENUS: { label: string; entries: Entry[] }[] = [
  { label: 'File', entries: [newMaze, open, 'recent', _, save, saveAs, _, print, exportPicture, exportData, 'quit'] },
  {
    label: 'Edit',
    entries: [
      undo,
      redo,
      _,
      'cut',
      'copy',
      'paste',
      deleteSelection,
      selectAll,
      cancel,
      _,
      copyPicture,
      ...COPY_AS,
      _,
      ...TURNS,
    ],
  },
  {
    label: 'Maze',
    entries: [
      generate,
      rollAgain,
      growMaze,
      discardRoute,
      regenerateSelection,
      regenerateRest,
      _,
      resize,
      convert,
      clearWalls,
      fillWalls,
      invert,
      _,
      addMaze,
      duplicateMaze,
      deleteMaze,
    ],
  },
  { label: 'Puzzle', entries: [solve, watchSolver, hideRoute, _, ...REPAIR_COMMANDS] },
  { label: 'Tools', entries: TOOL_COMMANDS.flatMap((group): Entry[] => [_, ...group]).slice(1) },
  { label: 'View', entries: [zoomIn, zoomOut, fit, _, ...TRACING_COMMANDS, _, previousMaze, nextMaze, 'fullScreen'] },
  { label: 'Help', entries: [help] },
]

export const COMMANDS: Command[] = MENUS.flatMap(({ entries }) => entries.filter((entry) => typeof entry !== 'string'))
