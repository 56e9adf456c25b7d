import { Dices, Sparkles } from '@lucide/vue'
import { turnedToSuit } from '@shared/draw/lettering-layout'
import type { Generated } from '@shared/generate/preview'
import type { Settings } from '@shared/generate/settings'
import type { Amount } from '../components/generate/form'
import { useDialogs } from '../stores/dialogs'
import { useDocument } from '../stores/document'
import { randomSeed, useMazeJobs } from '../stores/maze-jobs'
import { useNotices } from '../stores/notices'
import type { Command } from './command'
import { layoutForBatch, print } from './output'

/** The Generate dialog's answer. */
export interface Generation extends Generated {
  settings: Settings
  /** Otherwise one maze replaces the current one, and many replace them all. */
  adds: boolean
}

/** `start` is what the dialog opens with, in place of one maze. */
export async function askToGenerate(start?: Amount): Promise<void> {
  const dialog = import('../components/generate/GenerateDialog.vue')
  const generation = await useDialogs().show<Generation>(dialog, { start })
  if (!generation) return
  const { mazes, notes, settings, adds } = generation
  const doc = useDocument()
  const isBatch = mazes.length > 1
  const before = doc.mazes
  doc.inOneStep(() => {
    if (adds) doc.addMazes(mazes)
    else if (isBatch) doc.setMazes(mazes, 0)
    else doc.replaceMaze({ ...mazes[0], title: doc.maze.title })
    const layout = turnedToSuit(doc.layout, before, doc.mazes)
    doc.setLayout('generate', isBatch ? layoutForBatch(layout, settings.rampTo !== undefined) : layout)
  })
  if (isBatch) await print.run()
  if (notes.length > 0) useNotices().tell(notes.join(' '))
}

export const generate: Command = {
  id: 'maze.generate',
  label: 'Generate…',
  shortcut: 'CmdOrCtrl+G',
  icon: Sparkles,
  run: () => askToGenerate(),
}

export const rollAgain: Command = {
  id: 'maze.rollAgain',
  label: 'Roll Again',
  shortcut: 'CmdOrCtrl+R',
  icon: Dices,
  isEnabled: () => useDocument().maze.recipe !== undefined,
  async run() {
    const { recipe, title } = useDocument().maze
    if (recipe) await useMazeJobs().apply('Rolling', 'rollAgain', { recipe, title, seed: randomSeed() })
  },
}
