import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { InputError } from '@shared/base/input-error'
import { BAD_INPUT } from './terminal'

/** Opens the desktop app from the command, and takes on its exit status. */
export async function launchApp(files: string[]): Promise<void> {
  const packageRoot = join(realpathSync(process.argv[1]), '../../..')
  const app = spawn(findElectron(packageRoot), [packageRoot, ...files.map((file) => resolve(file))], {
    stdio: 'inherit',
    // Terminals inside other Electron apps set this, and it would turn ours into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
  const [status] = await once(app, 'exit')
  process.exitCode = status ?? BAD_INPUT
}

function findElectron(packageRoot: string): string {
  try {
    // Under Node the package gives its binary's path, after downloading it the first time.
    return createRequire(join(packageRoot, 'package.json'))('electron')
  } catch {
    throw new InputError('The window needs Electron, which could not be downloaded. The subcommands work without it.')
  }
}
