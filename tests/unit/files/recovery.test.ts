import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { defaultLayout } from '@shared/document/layout'
import { RecoveryCopy } from '@shared/engine/recovery-copy'
import { encodeMazeFile } from '@shared/formats/maze-file'
import { Recovery } from '../../../electron/main/recovery'
import { Settings } from '../../../electron/main/settings'
import { temporaryFolder } from '../../support/folder'
import { blocksFrom } from '../../support/mazes'

const document = { mazes: [blocksFrom('2 0 3')], layout: defaultLayout('en') }
const origin = { name: 'Mine', isImported: false, file: { path: 'mine.maze', digest: 'abc' } }
const bytes = Buffer.from(encodeMazeFile(document))

async function afterACrash() {
  const folder = temporaryFolder()
  await new Recovery(folder).keep(document, origin)
  return folder
}

describe('the recovery copy', () => {
  it('comes back with its origin, as often as the app crashes later', async () => {
    const folder = await afterACrash()
    for (const recovery of [new Recovery(folder), new Recovery(folder)]) {
      expect(await recovery.begin()).toEqual({ origin, bytes })
      expect(await recovery.finish(true)).toBeNull()
    }
  })

  it('is kept aside if the app crashed while opening it', async () => {
    const folder = await afterACrash()
    await new Recovery(folder).begin()
    const warning = await new Recovery(folder).begin()
    const [kept, ...others] = readdirSync(folder)
    expect([readFileSync(join(folder, kept)), others]).toEqual([bytes, []])
    expect(warning).toContain(kept)
    expect(await new Recovery(folder).begin()).toBeNull()
  })

  it('gives a warning, and stops nothing, where it cannot be moved aside', async () => {
    expect(await new Recovery(temporaryFolder()).finish(false)).toContain('unsaved.maze before you edit')
  })

  it('comes back without a name if only its origin is damaged', async () => {
    const folder = await afterACrash()
    writeFileSync(join(folder, 'unsaved.json'), '{"na')
    expect(await new Recovery(folder).begin()).toMatchObject({ origin: { file: null }, bytes })
  })

  it('stays gone once the user has discarded it', async () => {
    const folder = temporaryFolder()
    const recovery = new Recovery(folder)
    await Promise.all([recovery.keep(document, origin), recovery.close(), recovery.keep(document, origin)])
    expect(readdirSync(folder)).toEqual([])
  })

  it('is put together from the mazes that changed', () => {
    const [a, b, c] = ['2 3', '3 2', '2 0 3'].map(blocksFrom)
    const copy = new RecoveryCopy()
    copy.apply({
      versions: [1, 2],
      changed: [
        [1, a],
        [2, b],
      ],
    })
    expect(copy.apply({ versions: [2, 3], changed: [[3, c]] }).mazes).toEqual([b, c])
    expect(() => copy.apply({ versions: [1], changed: [] })).toThrow('lacks')
  })
})

it.each(['', '{"recentFiles": 5', 'null', '{"recentFiles": [1], "window": {"width": -4}, "lastFolder": 7}'])(
  'falls back to default settings from %j',
  (text) => {
    const path = join(temporaryFolder(), 'settings.json')
    writeFileSync(path, text)
    expect(new Settings(path).values).toEqual({
      recentFiles: [],
      window: { width: 1280, height: 820, isMaximized: false },
    })
  },
)
