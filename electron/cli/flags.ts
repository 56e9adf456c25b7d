import type { PictureFlags } from '@shared/formats/drawn/lay-out'
import type { LookOptions } from '@shared/formats/export-document'
import type { PictureOptions } from '@shared/figure/picture/options'
import { READ_FORMATS, OUTPUT_FORMATS, type FormatName } from '@shared/formats/formats'
import type { Box } from '@shared/maze/geometry'
import type { Position } from '@shared/maze/grid'
import { LEVELS, type Level } from '@shared/maze/level'
import { DRAWING_STYLE_NAMES, WALL_WIDTHS } from '@shared/maze/look'
import {
  ALGORITHM_NAMES,
  BRANCHINGS,
  ENDPOINTS,
  type AlgorithmName,
  type Branching,
  type Endpoints,
} from '@shared/maze/recipe'
import { SHAPES, type Shape } from '@shared/maze/shapes/list'
import type { PageOptions } from '@shared/pages/page-options'
import { InvalidArgumentError, Option, type Command } from 'commander'

export interface ReadFlags {
  start?: Position
  end?: Position
  invert?: boolean
  wall?: string[]
  labels?: boolean
  reading?: '1' | '2'
  from?: FormatName
  guess?: boolean
}

export interface WriteFlags extends PageOptions, LookOptions, PictureFlags {
  output?: string
  to?: FormatName
  font?: string
  force?: boolean
}

export interface GenerateFlags extends WriteFlags, Partial<PictureOptions> {
  rows?: number
  cols?: number
  rings?: number
  difficulty?: { level: Level | 'any'; rampTo?: Level }
  seed?: number
  count?: number
  shape?: Shape
  blocks?: boolean
  algorithm?: AlgorithmName
  branching?: Branching
  loops?: number
  weave?: number
  mask?: string
  outline?: string
  text?: string
  endpoints?: Endpoints
  start?: Position
  end?: Position
}

function expect<Value>(value: Value | undefined | false, expected: string): Value {
  if (value === undefined || value === false) throw new InvalidArgumentError(`Use ${expected}.`)
  return value
}

const wholeNumber = (text: string): number =>
  expect(/^\d+$/.test(text) && Number.isSafeInteger(Number(text)) && Number(text), 'a whole number')
const fromOne = (text: string): number => expect(wholeNumber(text) > 0 && Number(text), 'a whole number from 1 up')
const percent = (text: string): number =>
  expect(/^\d+(\.\d+)?%?$/.test(text) && parseFloat(text) <= 100 && parseFloat(text), 'a number from 0 to 100')
const wallWidth = (text: string): number =>
  expect(
    Number(text) >= WALL_WIDTHS.least && Number(text) <= WALL_WIDTHS.most && Number(text),
    `a share of a cell, from ${WALL_WIDTHS.least} to ${WALL_WIDTHS.most}`,
  )
const branching = (text: string): Branching =>
  expect(
    BRANCHINGS.find((value) => String(value) === text),
    '1, 2 or all',
  )

function position(text: string): Position {
  const [, row, col] = expect(/^[([]?\s*(\d+)\s*,\s*(\d+)\s*[)\]]?$/.exec(text) ?? undefined, 'ROW,COL, counted from 0')
  return [Number(row), Number(col)]
}

function crop(text: string): Box {
  const shares = text.split(',').map((part) => percent(part.trim()) / 100)
  const [left, top, right, bottom] = shares
  return expect(
    shares.length === 4 && left < right && top < bottom && { left, top, right, bottom },
    'LEFT,TOP,RIGHT,BOTTOM in percent from the top left, such as 0,0,50,100 for the left half',
  )
}

function difficulty(text: string): GenerateFlags['difficulty'] {
  if (text === 'any') return { level: text }
  const levels = text.split('..').map((name) => LEVELS.find((level) => level === name))
  const level = expect(
    levels.length <= 2 && levels.every(Boolean) && levels[0],
    'easy, medium, hard, expert, any, or a ramp such as easy..hard',
  )
  return { level, rampTo: levels[1] }
}

export const choice = (flags: string, description: string, values: readonly string[]): Option =>
  new Option(flags, description).choices(values)

export const withReadFlags = (command: Command): Command =>
  command
    .optionsGroup('Reading:')
    .option('--start <row,col>', 'the start, counted from 0 at the top left', position)
    .option('--end <row,col>', 'the end', position)
    .option('--invert', 'swap wall and floor')
    .option('--wall <symbol>', 'a symbol that is a wall; may be repeated', (symbol, others: string[] = []) => [
      ...others,
      symbol,
    ])
    .option('--labels', 'a first row or column that counts upward is labels')
    .addOption(choice('--reading <n>', 'which of two readings that a refusal names', ['1', '2']))
    .addOption(choice('--from <format>', 'the format, if the content should not decide', READ_FORMATS))
    .option('--guess', 'accept a reading that is a guess')

export const withWriteFlags = (command: Command): Command =>
  command
    .optionsGroup('Writing:')
    .option('-o, --output <file>', 'write a file, in the format of its extension')
    .addOption(choice('--to <format>', 'the format', OUTPUT_FORMATS))
    .option('--force', 'allow the output to replace a .maze document or an input')
    .optionsGroup('Look:')
    .addOption(choice('--style <style>', 'how it is drawn', DRAWING_STYLE_NAMES))
    .option('--wall-width <share>', 'of a cell, such as 0.2', wallWidth)
    .option('--width <pixels>', 'of a picture', fromOne)
    .option('--dpi <n>', 'of a picture: pixels to an inch', fromOne)
    .option('--transparent', 'a picture with no background')
    .optionsGroup('Pages:')
    .option('--paper <size>', 'a4, a5, a3, letter, legal, inches such as 6x9, or 100x150mm')
    .option('--landscape', 'turn the paper on its side')
    .option('--per-page <n>', 'mazes on a page: 1, 2, 4 or 6')
    .option('--poster <sheets>', 'each maze over sheets across and down, such as 2x3')
    .option('--answers <where>', 'none, back or separate')
    .option('--title <text>', 'the title')
    .option('--kdp', 'a paperback interior, checked against Amazon KDP’s rules')
    .option('--font <file>', 'a font for characters that the bundled one lacks')

export const withGenerateFlags = (command: Command): Command =>
  command
    .optionsGroup('Generating:')
    .option('--rows <n>', 'rows of rooms', wholeNumber)
    .option('--cols <n>', 'columns of rooms', wholeNumber)
    .addOption(new Option('--rings <n>', 'rings, for a circle').argParser(wholeNumber).conflicts(['rows', 'cols']))
    .option('--difficulty <level>', 'easy, medium, hard, expert, any, or a ramp such as easy..hard', difficulty)
    .option('--seed <n>', 'the same seed gives the same mazes', wholeNumber)
    .option('--count <n>', 'how many mazes', wholeNumber)
    .addOption(choice('--shape <shape>', 'of the cells', SHAPES))
    .option('--blocks', 'walls are whole cells')
    .addOption(choice('--algorithm <name>', 'how it is carved', ALGORITHM_NAMES))
    .option('--branching <1|2|all>', 'neighbours that depth first opens at each step', branching)
    .option('--loops <percent>', 'dead ends that are opened', percent)
    .option('--weave <percent>', 'corridors that pass over and under', percent)
    .option('--mask <picture>', 'fill the figure in a PNG, JPEG or SVG')
    .addOption(new Option('--outline <name>', 'fill a picture from the gallery, or any emoji').conflicts('mask'))
    .addOption(new Option('--text <words>', 'fill the letters of a name').conflicts(['mask', 'outline']))
    .addOption(choice('--endpoints <where>', 'where the start and end go', ENDPOINTS))
    .option('--start <row,col>', 'the start’s room', position)
    .option('--end <row,col>', 'the end’s room', position)
    .optionsGroup('With --mask:')
    .option('--threshold <0-100>', 'below 50 takes in fainter marks, and above leaves them out', percent)
    .option('--invert', 'swap the figure and its background')
    .option('--crop <left,top,right,bottom>', 'look only here, in percent from the top left', crop)
    .option('--no-inner-lines', 'keep only the outline')
