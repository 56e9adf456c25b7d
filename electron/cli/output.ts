import { statSync, type BigIntStats } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import type { MazeDocument } from '@shared/document'
import { defaultLayout, type Layout } from '@shared/draw/layout'
import { pictureSuffix } from '@shared/export/file-names'
import { applyPageOptions } from '@shared/export/page-options'
import { FORMATS, WRITTEN_FORMATS } from '@shared/formats/formats'
import { refusalOf } from '@shared/formats/refusal'
import { write } from '@shared/formats/write'
import { InputError } from '@shared/input-error'
import { readUserFile } from '../files/read-file'
import { writeExport, type ExportFile } from '../files/write-export'
import { PAGE_FORMATS, type OutputFormat, type WriteFlags } from './flags'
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
export function outputFormat(flags: WriteFlags): OutputFormat {
  applyPageOptions(defaultLayout(''), flags)
  const format = formatOf(flags)
  if (!toStandardOutput(flags) && !flags.force) protectDocument(flags.output ?? '', format)
  return format
}

/** An export can be made again. A document may hold work that cannot. */
function protectDocument(path: string, format: OutputFormat): void {
  const isDocument = format === 'maze' || extname(path).toLowerCase() === '.maze'
  if (isDocument && fileAt(path)?.size)
    throw new InputError(`${path} already exists. Choose another name, or pass --force to replace it.`)
}

function formatOf(flags: WriteFlags): OutputFormat {
  if (flags.to) return flags.to
  if (toStandardOutput(flags)) return 'text'
  const extension = extname(flags.output ?? '')
    .slice(1)
    .toLowerCase()
  const format =
    PAGE_FORMATS.find((name) => name === extension) ??
    WRITTEN_FORMATS.find((name) => FORMATS[name].extensions[0] === extension)
  if (format) return format
  const known = new Set([...WRITTEN_FORMATS.map((name) => FORMATS[name].extensions[0]), ...PAGE_FORMATS])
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
    if (!takesBinary() && (format === 'pdf' || format === 'png'))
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

async function filesOf(
  { mazes, layout }: MazeDocument,
  format: OutputFormat,
  flags: WriteFlags,
): Promise<ExportFile[]> {
  const path = flags.output ?? ''
  const extension = extname(path)
  const suffixed = (suffix: string): string => path.slice(0, path.length - extension.length) + suffix + extension
  if (format === 'pdf' || format === 'svg' || format === 'png') {
    const { exportDocument } = await import('@shared/export/export-document')
    const font = flags.font === undefined ? undefined : await readUserFile(flags.font)
    const { files, warnings } = await exportDocument(
      { mazes, layout },
      format,
      { ...flags, font },
      jobContext('Drawing'),
    )
    warnings.forEach(complain)
    return files.map(({ suffix, bytes }) => ({ path: suffixed(suffix), bytes }))
  }

  const batches = FORMATS[format].holdsSeveral || toStandardOutput(flags) ? [mazes] : mazes.map((maze) => [maze])
  const files: ExportFile[] = []
  for (const [index, batch] of batches.entries()) {
    const refusal = refusalOf(format, batch)
    if (refusal) throw new InputError(`${refusal} Pass -o with a .maze, .svg, .png or .pdf file.`)
    const number = pictureSuffix(index, batches.length, false)
    for (const { name, bytes } of await write({ format, mazes: batch, layout: applyPageOptions(layout, flags) })) {
      if (!name) files.push({ path: suffixed(number), bytes })
      // On standard output, a map goes without its tile picture.
      else if (!toStandardOutput(flags)) files.push({ path: join(dirname(path), name), bytes, isCompanion: true })
    }
  }
  return files
}
