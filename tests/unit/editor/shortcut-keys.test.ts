import { expect, it, vi } from 'vitest'
import { matchesShortcut } from '../../../renderer/commands/shortcuts'

const host = vi.hoisted(() => ({ isMac: false }))
vi.mock('../../../renderer/host/host', () => host)

it.each([
  [true, 'metaKey', 'ctrlKey'],
  [false, 'ctrlKey', 'metaKey'],
])('with isMac %s, shortcuts take %s and leave %s to the system', (isMac, ours, theirs) => {
  host.isMac = isMac
  const press = (modifier) => ({
    key: 'e',
    ctrlKey: false,
    metaKey: false,
    altKey: false,
    shiftKey: false,
    [modifier]: true,
  })
  const matches = (modifier) => ['CmdOrCtrl+E', 'E'].filter((shortcut) => matchesShortcut(press(modifier), shortcut))
  expect([matches(ours), matches(theirs)]).toEqual([['CmdOrCtrl+E'], []])
})
