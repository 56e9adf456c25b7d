import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { LIMITS } from '@shared/base/limits'
import { readUserFile } from '../../../electron/files/read-file'
import { safeWrite } from '../../../electron/files/safe-write'
import { temporaryFolder } from '../../support/folder'

const NEW = Buffer.from('new')
const onWindows = process.platform === 'win32'

function oldFile(name = 'old.maze') {
  const folder = temporaryFolder()
  writeFileSync(join(folder, name), 'old')
  return { folder, path: join(folder, name) }
}

afterEach(() => vi.restoreAllMocks())

describe('saving', () => {
  it.each(['stat', 'lstat', 'access', 'open', 'writeFile', 'sync', 'close', 'rename'])(
    'leaves the old file whole, and nothing else, when %s fails',
    async (operation) => {
      const { folder, path } = oldFile()
      const fail = () => Promise.reject(Object.assign(new Error('failed'), { code: 'EIO' }))
      const { open, writeFile } = fs
      if (operation === 'writeFile') {
        vi.spyOn(fs, operation).mockImplementation((...args) => writeFile(...args).then(fail))
      } else if (['sync', 'close'].includes(operation)) {
        vi.spyOn(fs, 'open').mockImplementation(async (...args) => {
          const file = await open(...args)
          const real = file[operation].bind(file)
          return Object.assign(file, { [operation]: (...args) => real(...args).then(fail) })
        })
      } else {
        vi.spyOn(fs, operation).mockImplementation(fail)
      }
      await expect(safeWrite(path, NEW)).rejects.toThrow('Could not save “old.maze”: the disk reported an error.')
      expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['old.maze']])
    },
  )

  it('waits for a virus scanner to let go, on Windows', async () => {
    const { path } = oldFile()
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
    vi.spyOn(fs, 'rename').mockRejectedValueOnce(Object.assign(new Error('held'), { code: 'EPERM' }))
    await safeWrite(path, NEW)
    expect(readFileSync(path, 'utf8')).toBe('new')
  })

  it('blames the program that never lets go, on Windows', { tags: 'long' }, async () => {
    const { folder, path } = oldFile()
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
    vi.spyOn(fs, 'rename').mockRejectedValue(Object.assign(new Error('held'), { code: 'EPERM' }))
    await expect(safeWrite(path, NEW)).rejects.toThrow('Could not save “old.maze”: another program is using it.')
    expect(readdirSync(folder)).toEqual(['old.maze'])
  })

  it('clears away what a killed write left, but not a write that may be under way', async () => {
    const { folder, path } = oldFile()
    const [abandoned, fresh, theirs] = ['.mazewright-a1.tmp', '.mazewright-b2.tmp', 'theirs.tmp']
    for (const name of [abandoned, fresh, theirs]) writeFileSync(join(folder, name), '')
    for (const name of [abandoned, theirs]) utimesSync(join(folder, name), 0, 0)
    await safeWrite(path, NEW)
    expect(readdirSync(folder).sort()).toEqual([fresh, 'old.maze', theirs])
  })

  it('replaces a file with a long, non-ASCII name', async () => {
    const name = `${'迷'.repeat(80)} é.maze`
    const { folder, path } = oldFile(name)
    await safeWrite(path, NEW)
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['new', [name]])
  })

  it.skipIf(onWindows)('keeps the permissions', async () => {
    const { path } = oldFile()
    chmodSync(path, 0o660)
    await safeWrite(path, NEW)
    expect(statSync(path).mode & 0o777).toBe(0o660)
  })

  it.skipIf(onWindows).each(['old.maze', 'not-yet.maze'])('writes through a link to %s', async (target) => {
    const { folder } = oldFile()
    const link = join(folder, 'link.maze')
    symlinkSync(target, link)
    await safeWrite(link, NEW)
    expect([lstatSync(link).isSymbolicLink(), readFileSync(join(folder, target), 'utf8')]).toEqual([true, 'new'])
  })

  it('refuses a read-only file', async () => {
    const { path } = oldFile()
    chmodSync(path, 0o444)
    await expect(safeWrite(path, NEW)).rejects.toThrow('it is read-only')
    expect(readFileSync(path, 'utf8')).toBe('old')
  })

  it('names a folder that has gone, or that is in the way', async () => {
    const folder = temporaryFolder()
    await expect(safeWrite(join(folder, 'gone', 'a.maze'), NEW)).rejects.toThrow('its folder does not exist')
    mkdirSync(join(folder, 'a.maze'))
    await expect(safeWrite(join(folder, 'a.maze'), NEW)).rejects.toThrow(onWindows ? 'a.maze' : 'it is a folder')
  })
})

describe('reading', () => {
  it('names a missing file', () =>
    expect(readUserFile(join(temporaryFolder(), 'a.maze'))).rejects.toThrow(
      'Could not open “a.maze”: there is no such file.',
    ))

  it('refuses a file past the limit', async () => {
    const { path } = oldFile()
    truncateSync(path, LIMITS.fileBytes + 1)
    await expect(readUserFile(path)).rejects.toThrow('“old.maze”: the file is larger than the limit of 256 MB.')
  })
})
