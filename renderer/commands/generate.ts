import { Dices, Sparkles } from '@lucide/vue'
import { counted } from '@shared/base/counts'
import { withGenerated } from '@shared/book/add-generated'
import { useDialogs } from '../stores/dialogs'
import { useDocument } from '../stores/document'
import { randomSeed, useMazeJobs } from '../stores/maze-jobs'
import { useNotices } from '../stores/notices'
import type { Command } from './command'
import { print } from './output'

/** With `makes`, the Print dialog wants more mazes, and comes back once they are made. */
export async function askToGenerate(makes?: 'book' | 'class'): Promise<void> {
  const generation = await useDialogs().show('generate', { makes })
  if (!generation) return
  const { mazes, notes, settings, adds } = generation
  const doc = useDocument()
  // A new set goes on to paper. A document that is being put together is not ready for that.
  const printsNext = makes !== undefined || (!adds && mazes.length > 1 && doc.mazes.length === 1)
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
