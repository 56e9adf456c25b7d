import type { Command } from './command'
export const generate: Command = {
  id: 'maze.generate',
  label: 'Generate…',
  shortcut: 'CmdOrCtrl+G',
  run: () => undefined,
}
export const rollAgain: Command = {
  id: 'maze.rollAgain',
  label: 'Roll Again',
  shortcut: 'CmdOrCtrl+R',
  run: () => undefined,
}
