import type { HostHandlers, StartUp } from '@shared/engine/host'
import { RecoveryCopy } from '@shared/engine/recovery-copy'
import type { Recovery } from './recovery'
import type { Tickets } from './tickets'

type RecoveryHandlers = Pick<HostHandlers, 'keepRecovery' | 'finishRecovery'> & {
  findRecovery(): Promise<Pick<StartUp, 'recovered' | 'warning'>>
}

export function recoveryHandlers(recovery: Recovery, tickets: Tickets): RecoveryHandlers {
  let copy = new RecoveryCopy()
  return {
    async findRecovery() {
      const found = await recovery.begin()
      if (found === null || typeof found === 'string') return { recovered: null, warning: found }
      const { origin, bytes } = found
      const state = { ...origin, file: origin.file && tickets.issue(origin.file), isModified: true }
      return { recovered: { state, bytes }, warning: null }
    },
    keepRecovery(update) {
      if (!update) {
        copy = new RecoveryCopy()
        return recovery.drop()
      }
      const { name, isImported, file } = update.state
      return recovery.keep(copy.apply(update), { name, isImported, file: file && tickets.fileOf(file.id) })
    },
    finishRecovery: (opened) => recovery.finish(opened),
  }
}
