import { globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//

function noticeOf(folder: string): string {
  const { name, version, license, repository } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const texts = globSync('{,codec/}*', { cwd: folder })
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(basename(file)))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
  return [`${name} ${version} (${license})\nSource: ${repository?.url ?? repository}`, ...texts].join('\n\n')
}

/** The packages that ship beside the bundles. Some have no licence file of their own. */
export function unbundledPackages(): string[] {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'))
  const ships = (folder: string): boolean =>
    folder !== '' && !['dev', 'peer', 'devOptional'].some((kind) => packages[folder][kind])
  return Object.keys(packages).filter(ships)
}

/** Writes the licence of every package whose code or files went into a bundle, and of some `others`, beside that bundle. */
export function licencesPlugin(others: string[] = []): Plugin {
  return {
    name: 'third-party-licences',
    generateBundle() {
      const folders = new Set(
        [...this.getModuleIds()].flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[1] ?? []),
      )
      const source = [...folders, ...others]
        .sort()
        .map(noticeOf)
        .join(`\n\n${'-'.repeat(80)}\n\n`)
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-LICENCES.txt', source })
    },
  }
}
