import { CaretsToAxisDashedVertical, CaretsToAxisDashedHorizontal, RotateCcw, RotateCw, Scaling } from '@lucide/vue'
import type { Component } from 'vue'
import type { Change } from '@shared/reshape/reshape'
import type { Turn } from '@shared/reshape/turn'
import { useDialogs } from '../stores/dialogs'
import { useDocument } from '../stores/document'
import { useMazeJobs } from '../stores/maze-jobs'
import { useSelection } from '../stores/selection'
import type { Command } from './command'
import { isSquare } from '@shared/maze/shapes/list'

const reshape = (change: Change): Promise<boolean> =>
  useMazeJobs().apply('Reshaping', 'reshape', { maze: useDocument().maze, change })
const onSquares = (): boolean => isSquare(useDocument().maze)

export const resize: Command = {
  id: 'maze.resize',
  label: 'Resize…',
  icon: Scaling,
  isEnabled: () => !useDocument().maze.mesh,
  async run() {
    const change = await useDialogs().show('resize')
    if (change) await reshape(change)
  },
}

export const convert: Command = {
  id: 'maze.convert',
  get label() {
    return useDocument().maze.style === 'walls' ? 'Convert to Blocks' : 'Convert to Thin Walls'
  },
  isEnabled: onSquares,
  run: () => reshape({ kind: 'convert', style: useDocument().maze.style === 'walls' ? 'blocks' : 'walls' }),
}

export const clearWalls: Command = { id: 'maze.clear', label: 'Clear All Walls', run: () => reshape({ kind: 'clear' }) }
export const fillWalls: Command = { id: 'maze.fill', label: 'Fill with Walls', run: () => reshape({ kind: 'fill' }) }
export const invert: Command = { id: 'maze.invert', label: 'Invert', run: () => reshape({ kind: 'invert' }) }

/** Turns the selection, or else the whole maze. */
const turn = (kind: Turn, label: string, icon: Component, shortcut: string): Command => ({
  id: `edit.${kind}`,
  label,
  icon,
  shortcut,
  isEnabled: onSquares,
  run: () => useSelection().turn(kind),
})

export const TURNS: Command[] = [
  turn('flip-horizontal', 'Flip Left to Right', CaretsToAxisDashedVertical, 'Shift+H'),
  turn('flip-vertical', 'Flip Top to Bottom', CaretsToAxisDashedHorizontal, 'Shift+V'),
  turn('rotate-anticlockwise', 'Rotate Left', RotateCcw, 'Shift+L'),
  turn('rotate-clockwise', 'Rotate Right', RotateCw, 'Shift+R'),
]
