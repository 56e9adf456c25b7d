import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import buildCommand, { COMMAND } from '../cli/build-command'
import { temporaryFolder } from '../support/folder'
import { withSmallDisk } from '../support/small-disk'

beforeAll(buildCommand)

it.runIf(process.platform === 'linux').each(['old.maze', 'old.csv', 'old.svg'])(
  'the command leaves %s whole on a disk that is really full',
  async (name) => {
    const disk = join(temporaryFolder(), 'disk')
    await withSmallDisk(disk, () => {
      writeFileSync(join(disk, name), 'old')
      const args = [
        COMMAND,
        'generate',
        '--force',
        '--rows',
        '300',
        '--cols',
        '300',
        '--seed',
        '1',
        '-o',
        join(disk, name),
      ]
      const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
      expect([status, stderr]).toEqual([2, expect.stringContaining(`Could not save “${name}”: the disk is full.`)])
      expect([readdirSync(disk), readFileSync(join(disk, name), 'utf8')]).toEqual([[name], 'old'])
    })
  },
)
