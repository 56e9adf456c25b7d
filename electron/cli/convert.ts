import { checkDocumentSize } from '@shared/base/limits'
import type { Layout } from '@shared/document/layout'
import type { Maze } from '@shared/maze/maze'
import type { ReadFlags, WriteFlags } from './flags'
import { readMazes } from './input'
import { outputFormat, usualLayout, writeOutput } from './output'

export async function convertCommand(files: string[], flags: ReadFlags & WriteFlags): Promise<void> {
  outputFormat(flags)
  const mazes: Maze[] = []
  let layout: Layout | undefined
  for (const file of files) {
    const reading = await readMazes(file, flags)
    mazes.push(...reading.mazes)
    checkDocumentSize(mazes)
    layout ??= reading.layout
  }
  await writeOutput({ mazes, layout: layout ?? usualLayout() }, flags, files)
}
