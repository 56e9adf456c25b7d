import { expect, it } from 'vitest'
import { blocksFrom } from '../../support/mazes'
import { openWindow } from './window'

it('gives each command an id and keys of its own', async () => {
  await openWindow(blocksFrom('23'))
  const { COMMANDS } = await import('../../../renderer/commands/menus')
  const names = COMMANDS.flatMap(({ id, shortcut, otherShortcut }) => [id, shortcut ?? [], otherShortcut ?? []].flat())
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([])
})
