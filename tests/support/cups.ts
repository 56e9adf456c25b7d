import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'

const PPD = '/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd'

/** A CUPS server of the test's own, which needs no root. Its one queue holds A4, and prints to the PDF file `output`. */
export async function startCups(queue: string) {
  const folder = mkdtempSync(join(tmpdir(), 'cups-'))
  // Under root, the filters run as another user.
  chmodSync(folder, 0o755)
  const [socket, output, settings, files] = ['socket', 'printed.pdf', 'cupsd.conf', 'files.conf'].map((name) =>
    join(folder, name),
  )
  const folders = ['ServerRoot', 'RequestRoot', 'CacheDir', 'StateDir', 'TempDir'].map((key) => {
    mkdirSync(join(folder, key))
    return `${key} ${join(folder, key)}`
  })
  chmodSync(join(folder, 'TempDir'), 0o1777)
  const logs = ['AccessLog', 'ErrorLog', 'PageLog'].map((key) => `${key} ${join(folder, 'log')}`)
  writeFileSync(files, [...folders, ...logs, `Printcap ${join(folder, 'printcap')}`, 'FileDevice Yes', ''].join('\n'))
  writeFileSync(
    settings,
    `Listen ${socket}\nBrowsing No\n<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n`,
  )

  const server = spawn('/usr/sbin/cupsd', ['-f', '-c', settings, '-s', files], { stdio: 'inherit' })
  const exited = once(server, 'exit')
  await expect.poll(() => existsSync(socket)).toBe(true)
  const client = (program, ...args) => execFileSync(program, ['-h', socket, ...args], { stdio: 'pipe' }).toString()
  client('/usr/sbin/lpadmin', '-p', queue, '-E', '-v', `file://${output}`, '-P', PPD, '-o', 'PageSize=A4')
  return {
    socket,
    output,
    /** A job's PDF as the app handed it over, before CUPS turned it to suit the paper. Jobs count from 1. */
    spooled: (job: number) => join(folder, 'RequestRoot', `d${String(job).padStart(5, '0')}-001`),
    finishedJobs: () => client('lpstat', '-W', 'completed', '-o').split('\n').filter(Boolean).length,
    async stop() {
      server.kill()
      await exited
      rmSync(folder, { recursive: true })
    },
  }
}
