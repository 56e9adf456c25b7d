import { messageOf } from '@shared/base/result'
import type { StartUp } from '@shared/engine/host'
import { firstMazeSettings } from '@shared/generate/settings'
import { ask } from '../host/host'
import { runJob } from '../host/run-job'
import { documentOf, UNTITLED, useFile } from '../stores/file'
import { randomSeed } from '../stores/maze-jobs'
import { useNotices } from '../stores/notices'

/** How long recovered work must stand before it counts as harmless. */
const SETTLING_MS = 500

/** Shows the first document: unsaved work, the file that was named, or else a ready maze and an offer of the last file. */
export function startUp(): Promise<void> {
  const file = useFile()
  const notices = useNotices()
  return file.inTurn(async () => {
    const { recovered, warning, file: named, lastFile } = await ask('startUp')
    const problem = recovered ? await recover(recovered) : warning
    if (problem) notices.warn(problem)
    if (named) await file.openNow(named).catch((error) => notices.warn(messageOf(error)))
    if (file.isReady) return
    file.adopt(documentOf({ mazes: await runJob('generate', firstMazeSettings(randomSeed())) }), UNTITLED)
    file.lastFile = lastFile
  })
}

/** Returns a warning if it could not be done. */
async function recover({ state, bytes }: NonNullable<StartUp['recovered']>): Promise<string | null> {
  const reading = await runJob('read', { bytes }).catch(() => null)
  const isWhole = reading?.format === 'maze'
  if (isWhole) {
    useFile().adopt(documentOf(reading), state, { isSaved: false })
    await new Promise((resolve) => setTimeout(resolve, SETTLING_MS))
  }
  const warning = await ask('finishRecovery', isWhole)
  if (isWhole) useNotices().tell('Your unsaved work from last time is back.')
  return warning
}
