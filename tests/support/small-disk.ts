import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'

const asRoot = (...command: string[]) => {
  const [program, ...args] = process.getuid?.() === 0 ? command : ['sudo', '-n', ...command]
  execFileSync(program, args)
}

/** Mounts a real disk of 64 KiB on a new folder while `use` runs. Linux only. */
export async function withSmallDisk(folder: string, use: () => unknown) {
  mkdirSync(folder)
  asRoot('mount', '-t', 'tmpfs', '-o', 'size=64k,mode=777', 'none', folder)
  try {
    await use()
  } finally {
    asRoot('umount', '--lazy', folder)
  }
}
