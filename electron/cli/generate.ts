import { InputError } from '@shared/base/input-error'
import { defaultLayout, wantsLandscape } from '@shared/document/layout'
import { askedFigure } from '@shared/figure/asked-figure'
import { PICTURE_SIDE_PX } from '@shared/figure/picture/options'
import { generateOnAllCores } from '@shared/generate/generate'
import { notesOn } from '@shared/generate/notes'
import type { Outline } from '@shared/generate/settings'
import type { Space } from '@shared/generate/size'
import { shapeOf } from '@shared/maze/shapes/list'
import { applyPageOptions } from '@shared/pages/page-options'
import { readUserFile } from '../files/read-file'
import { spread } from '../threads'
import type { GenerateFlags } from './flags'
import { outputFormat, usualLayout, writeOutput } from './output'
import { complain, jobContext } from './terminal'

const RANDOM_SEEDS = 1_000_000_000

export async function generateCommand(flags: GenerateFlags): Promise<void> {
  outputFormat(flags)
  const { rings, count, algorithm, branching, loops, weave, endpoints, start, end } = flags
  const shape = flags.shape ?? (rings === undefined ? undefined : 'circle')
  const isRound = shape && shapeOf({ shape }).round
  if (rings !== undefined && !isRound) throw new InputError('--rings is for --shape circle. Use --rows and --cols.')
  if (flags.cols !== undefined && isRound) throw new InputError('A circle has no columns. Use --rings.')
  const outline = await outlineOf(flags)
  const settings = {
    ...{ count, algorithm, branching, loops, weave, endpoints, start, end, shape },
    ...flags.difficulty,
    seed: flags.seed ?? Math.floor(Math.random() * RANDOM_SEEDS),
    rows: rings ?? flags.rows,
    cols: flags.cols,
    style: flags.blocks ? ('blocks' as const) : undefined,
    outline,
    space: outline && (await spaceFor(flags)),
  }
  const mazes = await generateOnAllCores(settings, { ...jobContext('Generating'), spread })
  await writeOutput({ mazes, layout: { ...usualLayout(), landscape: mazes.every(wantsLandscape) } }, flags, [
    flags.mask,
  ])
  notesOn(mazes, settings).forEach(complain)
  if (flags.seed === undefined && process.stderr.isTTY) complain(`--seed ${settings.seed} makes this again.`)
}

/** The computer's usual paper has no say, so that a seed gives the same maze everywhere. */
async function spaceFor(flags: GenerateFlags): Promise<Space> {
  const { spaceOnPage } = await import('@shared/pages/size-for-paper')
  return spaceOnPage(applyPageOptions(defaultLayout(''), flags), flags.style)
}

async function outlineOf(flags: GenerateFlags): Promise<Outline | undefined> {
  const { mask, outline, text, font, threshold, crop, invert, innerLines } = flags
  if (mask === undefined && (threshold !== undefined || crop || invert || innerLines === false))
    throw new InputError('--threshold, --invert, --crop and --no-inner-lines are for --mask.')
  if (outline !== undefined) return askedFigure({ subject: outline }, jobContext('Drawing'))
  if (text !== undefined)
    return askedFigure({ text, font: font === undefined ? font : await readUserFile(font) }, jobContext('Drawing'))
  return mask === undefined ? undefined : outlineInPicture(mask, flags)
}

async function outlineInPicture(path: string, flags: GenerateFlags): Promise<Outline> {
  const { withFile } = await import('./input')
  const { previewPicture } = await import('@shared/formats/preview-picture')
  const { findFigure } = await import('@shared/figure/picture/find-figure')
  return withFile(path, async (bytes) => {
    const picture = await previewPicture({ bytes, longestSide: PICTURE_SIDE_PX }, jobContext('Reading'))
    return { kind: 'figure', figure: findFigure({ picture, options: flags }).figure }
  })
}
