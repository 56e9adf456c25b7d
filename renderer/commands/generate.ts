import { Dices, Sparkles } from '@lucide/vue'
import { counted } from '@shared/counts'
import { withGenerated } from '@shared/document/add-generated'
import type { Generated } from '@shared/generate/preview'
import type { Settings } from '@shared/generate/settings'
import type { Amount } from '../components/generate/form'
import { useDialogs } from '../stores/dialogs'
import { useDocument } from '../stores/document'
import { randomSeed, useMazeJobs } from '../stores/maze-jobs'
import { useNotices } from '../stores/notices'
import type { Command } from './command'
import { print } from './output'

/** The Generate dialog's answer. */
export interface Generation extends Generated {
  settings: Settings
  adds: boolean
}

/** `start` is how many mazes the Print dialog wants. It comes back once they are made. */
export async function askToGenerate(start?: Amount): Promise<void> {
  const dialog = import('../components/generate/GenerateDialog.vue')
  const generation = await useDialogs().show<Generation>(dialog, { start })
  if (!generation) return
  const { mazes, notes, settings, adds } = generation
  const doc = useDocument()
  // A new set goes on to paper. A document that is being put together is not ready for that.
  const printsNext = start !== undefined || (!adds && mazes.length > 1 && doc.mazes.length === 1)
  const next = withGenerated(doc, doc.index, { mazes, adds, isRamp: settings.rampTo !== undefined })
  doc.inOneStep(() => {
    doc.setMazes(next.mazes, next.index)
    doc.setLayout('generate', next.layout)
  })
  if (printsNext) await print.run()
  const news = [...(adds && !printsNext ? [`Added ${counted(mazes.length, 'maze')} at the end.`] : []), ...notes]
  if (news.length > 0) useNotices().tell(news.join(' '))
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
  // A browser reloads on Ctrl+R.
  shortcut: IS_DESKTOP ? 'CmdOrCtrl+R' : 'CmdOrCtrl+Shift+G',
  icon: Dices,
  isEnabled: () => useDocument().maze.recipe !== undefined,
  run: () => useMazeJobs().apply('Rolling', 'rollAgain', { maze: useDocument().maze, seed: randomSeed() }),
}
