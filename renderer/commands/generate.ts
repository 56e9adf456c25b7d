import { Dices, Sparkles } from '@lucide/vue'
import type { Generated } from '@shared/generate/preview'
import type { Settings } from '@shared/generate/settings'
import { layoutToSuit } from '../components/generate/text-layout'
import { useDialogs } from '../stores/dialogs'
import { useDocument } from '../stores/document'
import { useFile } from '../stores/file'
import { randomSeed, useMazeJobs } from '../stores/maze-jobs'
import { useNotices } from '../stores/notices'
import type { Command } from './command'
import { layoutForBatch, print } from './output'

/** The Generate dialog's answer. */
export interface Generation extends Generated {
  settings: Settings
  /** Whether a single maze joins the document, and does not replace the current one. */
  adds: boolean
}

export const generate: Command = {
  id: 'maze.generate',
  label: 'Generate…',
  shortcut: 'CmdOrCtrl+G',
  icon: Sparkles,
  async run() {
    const generation = await useDialogs().show<Generation>(import('../components/generate/GenerateDialog.vue'))
    if (!generation) return
    const { mazes, notes, settings, adds } = generation
    const doc = useDocument()
    const isBatch = mazes.length > 1
    const isRamp = settings.rampTo !== undefined
    const { isPristine } = useFile()
    doc.inOneStep(() => {
      if (isBatch && isPristine) doc.setMazes(mazes, 0)
      else if (isBatch || adds) doc.addMazes(mazes)
      else doc.replaceMaze({ ...mazes[0], title: doc.maze.title })
      doc.setLayout('generate', layoutToSuit(isBatch ? layoutForBatch(doc.layout, isRamp) : doc.layout, doc.mazes))
    })
    if (isBatch) await print.run()
    if (notes.length > 0) useNotices().tell(notes.join(' '))
  },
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
