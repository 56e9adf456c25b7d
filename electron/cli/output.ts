import { statSync, type BigIntStats } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import { InputError } from '@shared/base/input-error'
import type { MazeDocument } from '@shared/document/document'
import { defaultLayout, type Layout } from '@shared/document/layout'
import { exportDocument } from '@shared/formats/export-document'
import { extensionOf, FORMATS, OUTPUT_FORMATS, type FormatName } from '@shared/formats/formats'
import { refusalOf } from '@shared/formats/refusal'
import { applyPageOptions } from '@shared/pages/page-options'
import { readUserFile } from '../files/read-file'
import { writeExport, type ExportFile } from '../files/write-export'
import type { WriteFlags } from './flags'
import { interruptible } from './interruptible'
import { complain, jobContext, print } from './terminal'

export const usualLayout = (): Layout =>
  defaultLayout(
    process.env.LC_ALL || process.env.LC_PAPER || process.env.LANG || Intl.DateTimeFormat().resolvedOptions().locale,
  )

const toStandardOutput = ({ output }: WriteFlags): boolean => output === undefined || output === '-'

/** A terminal cannot show it, and on Windows Electron has already written a blank line that would spoil it. */
const takesBinary = (): boolean => !process.stdout.isTTY && !(process.platform === 'win32' && process.versions.electron)

/** Also refuses bad flags and a document that is in the way, so call it before the work begins. */
export function outputFormat(flags: WriteFlags): FormatName {
  applyPageOptions(defaultLayout(''), flags)
  const format = formatOf(flags)
  const [stray] = (['width', 'dpi', 'transparent'] as const).filter((name) => flags[name] !== undefined)
  if (stray && FORMATS[format].drawn?.as !== 'pictures')
    throw new InputError(`--${stray} is for a picture. Pass -o with a .png or .svg file.`)
  if (flags.poster !== undefined && FORMATS[format].drawn?.as !== 'pages' && format !== 'maze')
    throw new InputError('--poster makes pages. Pass -o with a .pdf file.')
  if (!toStandardOutput(flags) && !flags.force) protectDocument(flags.output ?? '', format)
  return format
}

/** An export can be made again. A document may hold work that cannot. */
function protectDocument(path: string, format: FormatName): void {
  const isDocument = format === 'maze' || extname(path).toLowerCase() === '.maze'
  if (isDocument && fileAt(path)?.size)
    throw new InputError(`${path} already exists. Choose another name, or pass --force to replace it.`)
}

function formatOf(flags: WriteFlags): FormatName {
  if (flags.to) return flags.to
  if (toStandardOutput(flags)) return 'text'
  const extension = extname(flags.output ?? '')
    .slice(1)
    .toLowerCase()
  const format = OUTPUT_FORMATS.find((name) => extensionOf(name) === extension)
  if (format) return format
  const known = new Set(OUTPUT_FORMATS.map(extensionOf))
  throw new InputError(
    `The name “${flags.output}” does not say which format to write. End it in .${[...known].join(', .')}, or pass --to FORMAT.`,
  )
}

export async function writeOutput(
  document: MazeDocument,
  flags: WriteFlags,
  inputs: (string | undefined)[],
): Promise<void> {
  const format = outputFormat(flags)
  const files = await filesOf(document, format, flags)
  if (toStandardOutput(flags)) {
    if (files.length > 1)
      throw new InputError(`That makes ${files.length} files, which standard output cannot take. Pass -o FILE.`)
    if (!takesBinary() && (FORMATS[format].drawn?.in ?? 'text') !== 'text')
      throw new InputError(`Here a ${format.toUpperCase()} cannot go to standard output. Pass -o FILE.`)
    return print(files[0].bytes)
  }
  const sources = [...inputs, flags.font].flatMap((input) =>
    input === undefined ? [] : (identityOf(input === '-' ? '/dev/stdin' : input) ?? []),
  )
  const clash = files.find(({ path, isCompanion }) => !isCompanion && sources.includes(identityOf(path) ?? ''))
  if (clash && !flags.force)
    throw new InputError(`${clash.path} is an input. Choose another name, or pass --force to replace it.`)
  await interruptible(async (signal) => {
    const warning = await writeExport(files, signal)
    if (warning) complain(warning)
  })
}

function fileAt(path: string): BigIntStats | null {
  try {
    const stats = statSync(path, { bigint: true })
    return stats.isFile() ? stats : null
  } catch {
    return null
  }
}

/** The same for every name and link of one file. */
function identityOf(path: string): string | null {
  const stats = fileAt(path)
  return stats && `${stats.dev}:${stats.ino}`
}

async function filesOf(document: MazeDocument, format: FormatName, flags: WriteFlags): Promise<ExportFile[]> {
  const path = flags.output ?? ''
  const stem = path.slice(0, path.length - extname(path).length)
  const inOneFile = FORMATS[format].holdsSeveral || toStandardOutput(flags)
  for (const batch of inOneFile ? [document.mazes] : document.mazes.map((maze) => [maze])) {
    const refusal = refusalOf(format, batch)
    if (refusal) throw new InputError(`${refusal} Pass -o with a .maze, .svg, .png or .pdf file.`)
  }
  const font = flags.font === undefined ? undefined : await readUserFile(flags.font)
  const { files, warnings } = await exportDocument(document, format, { ...flags, font }, jobContext('Writing'))
  warnings.forEach(complain)
  return files.flatMap(({ suffix, name, bytes }): ExportFile[] => {
    if (!name) return [{ path: stem + suffix + extname(path), bytes }]
    // On standard output, a map goes without its tile picture.
    return toStandardOutput(flags) ? [] : [{ path: join(dirname(path), name), bytes, isCompanion: true }]
  })
}
