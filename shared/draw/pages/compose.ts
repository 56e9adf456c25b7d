import { InputError } from '../../input-error'
import { growBox, type Box } from '../../maze/geometry'
import { corridorMm, type Footprint } from '../footprint'
import type { Layout } from '../layout'
import { LEAST_LINE_PT, LEAST_PRINTABLE_CORRIDOR_MM, pageSizeMm, PT_PER_MM } from '../paper'
import { Furniture } from './furniture'
import { insideMarginMm } from './kdp'
import { heightOf, QUIET_COLOUR, widthOf, type Item, type MazeItem, type Page } from './page'
import type { Puzzle } from './puzzle'
import type { Typesetter } from './text'

export interface PagePosition {
  /** From 1. Odd pages are on the right of a book. */
  number: number
  of: number
}

/** How a maze came out on its page. */
export interface Fit {
  puzzle: Puzzle
  room: Box
  corridorMm: number
}

export interface ComposedPage {
  page: Page
  fits: Fit[]
}

export const UNTITLED_BOOK = 'Mazes'
const LARGEST_CELL_PT = 30 * PT_PER_MM
const LEAST_ROOM_PT = 20 * PT_PER_MM
const GUTTER_PT = 24
const CAPTION = { size: 11, bold: true }
/** More columns than rows leave wide gaps on an upright page, so they must make the mazes this much larger. */
const GAIN_FOR_MORE_COLUMNS = 1.12

const scaleToFit = ({ box }: Footprint, width: number, height: number): number =>
  Math.max(0, Math.min(width / widthOf(box), height / heightOf(box), LARGEST_CELL_PT))

/** In the middle of `room`, and a line's width clear of its edges. */
export function placeMaze({ maze, footprint }: Pick<Puzzle, 'maze' | 'footprint'>, room: Box): MazeItem {
  const { left, top, right, bottom } = footprint.box
  const clear = growBox(room, -LEAST_LINE_PT)
  const scale = scaleToFit(footprint, widthOf(clear), heightOf(clear))
  const x = (room.left + room.right - (left + right) * scale) / 2
  const y = (room.top + room.bottom - (top + bottom) * scale) / 2
  return { kind: 'maze', maze, x, y, scale, withAnswer: false }
}

/** Lays out single pages. */
export class Composer {
  private readonly widthPt: number
  private readonly heightPt: number
  private readonly typeScale: number

  constructor(
    private readonly layout: Layout,
    private readonly typesetter: Typesetter,
  ) {
    const { widthMm, heightMm } = pageSizeMm(layout.paper, layout.landscape)
    this.widthPt = widthMm * PT_PER_MM
    this.heightPt = heightMm * PT_PER_MM
    this.typeScale = Math.min(1.4, (Math.min(widthMm, heightMm) / 210) ** 0.7)
  }

  blank(): ComposedPage {
    return this.finish([], [])
  }

  titlePage(position: PagePosition, [first]: Puzzle[]): ComposedPage {
    const { title, subtitle, author } = this.layout.words
    const sheet = this.open(position)
    const height = heightOf(sheet.room)
    sheet.room.top += 0.13 * height
    sheet.room.bottom -= 0.06 * height
    sheet.text(title.trim() || UNTITLED_BOOK, { size: 46, bold: true }, 3)
    sheet.space(16)
    sheet.rule(72)
    sheet.space(18)
    sheet.text(subtitle, { size: 18, colour: QUIET_COLOUR })
    sheet.footer(author, { size: 16 })
    const ornament = placeMaze(first, growBox(sheet.room, -0.2 * Math.min(widthOf(sheet.room), heightOf(sheet.room))))
    if (corridorMm(first.footprint, ornament.scale) > 3 * LEAST_PRINTABLE_CORRIDOR_MM) sheet.items.push(ornament)
    return this.finish(sheet.items, [])
  }

  mazePage(position: PagePosition, puzzles: Puzzle[], arrangement: Arrangement, isAnswers: boolean): ComposedPage {
    const { words, show } = this.layout
    const sheet = this.open(position)
    const isAlone = arrangement.across * arrangement.down === 1
    const title = show.titlePage ? '' : words.title.trim()
    if (show.pageNumbers) sheet.footer(String(position.number), { size: 10, colour: QUIET_COLOUR })
    if (show.nameAndDate && !isAnswers) sheet.nameAndDate(words)
    sheet.space(14)
    if (isAnswers) {
      sheet.text(words.answers, { size: 22, bold: true })
      sheet.text(title, { size: 12, colour: QUIET_COLOUR })
    } else {
      sheet.text(title, { size: 24, bold: true })
      if (isAlone && title === '') this.addHeading(sheet, puzzles[0])
      else if (isAlone) sheet.text(this.captionOf(puzzles[0]), { size: 13, bold: true })
      if (show.instruction) {
        sheet.space(5)
        sheet.text(words.instruction, { size: 12, colour: QUIET_COLOUR })
      }
    }
    sheet.space(14)

    const { items } = sheet
    const slots = slotsIn(sheet.room, arrangement, GUTTER_PT * this.typeScale)
    const rooms = isAlone && !isAnswers ? slots : this.addCaptions(items, puzzles, slots, isAnswers)
    const fits = puzzles.map((puzzle, index): Fit => {
      const room = rooms[index]
      const item = { ...placeMaze(puzzle, room), withAnswer: isAnswers }
      const fit = { puzzle, room, corridorMm: corridorMm(puzzle.footprint, item.scale) }
      if (fit.corridorMm >= LEAST_PRINTABLE_CORRIDOR_MM) items.push(item)
      else items.push(...this.tooDenseNote(room))
      return fit
    })
    return this.finish(items, fits)
  }

  /** The rows and columns in which these mazes come out largest. */
  arrange(puzzles: Puzzle[], perPage: number): Arrangement {
    const { room } = this.open({ number: 1, of: 1 })
    const merit = ({ across, down }: Arrangement): number =>
      puzzles.reduce((sum, { footprint: { box } }) => {
        const scale = Math.min(widthOf(room) / across / widthOf(box), (0.85 * heightOf(room)) / down / heightOf(box))
        return sum + Math.log(across > down && widthOf(room) < heightOf(room) ? scale / GAIN_FOR_MORE_COLUMNS : scale)
      }, 0)
    return Array.from({ length: perPage }, (_, index) => ({ across: index + 1, down: perPage / (index + 1) }))
      .filter(({ down }) => Number.isInteger(down))
      .reduce((best, other) => (merit(other) > merit(best) ? other : best))
  }

  private open({ number, of }: PagePosition): Furniture {
    const margins = { ...this.layout.marginsMm }
    if (this.layout.preset === 'book') {
      const outside = margins.right
      const inside = insideMarginMm(outside, of)
      ;[margins.left, margins.right] = number % 2 ? [inside, outside] : [outside, inside]
    }
    const box = {
      left: margins.left * PT_PER_MM,
      top: margins.top * PT_PER_MM,
      right: this.widthPt - margins.right * PT_PER_MM,
      bottom: this.heightPt - margins.bottom * PT_PER_MM,
    }
    if (Math.min(widthOf(box), heightOf(box)) < LEAST_ROOM_PT) {
      throw new InputError('The margins leave no room for a maze. Make them smaller, or choose larger paper.')
    }
    return new Furniture(box, this.typesetter, this.typeScale)
  }

  private finish(items: Item[], fits: Fit[]): ComposedPage {
    return { page: { widthPt: this.widthPt, heightPt: this.heightPt, look: this.layout.look, items }, fits }
  }

  private numberOf({ number }: Puzzle): string {
    const { words, show } = this.layout
    if (number === null || !show.numbers) return ''
    return words.maze.includes('#') ? words.maze.replaceAll('#', String(number)) : `${words.maze} ${number}`
  }

  private levelOf({ difficulty }: Puzzle): string {
    return this.layout.show.level && difficulty ? this.layout.words[difficulty.level] : ''
  }

  private captionOf(puzzle: Puzzle): string {
    return joinParts(this.numberOf(puzzle), puzzle.maze.title, this.levelOf(puzzle))
  }

  /** On a page with no title, its one maze's name is the heading. */
  private addHeading(sheet: Furniture, puzzle: Puzzle): void {
    sheet.text(joinParts(this.numberOf(puzzle), puzzle.maze.title), { size: 24, bold: true })
    if (!this.layout.show.level || !puzzle.difficulty) return
    sheet.space(3)
    sheet.level(puzzle.difficulty.level, this.levelOf(puzzle))
  }

  /** Returns the rooms for the mazes, each close beneath its caption. The captions of a row stay in line. */
  private addCaptions(items: Item[], puzzles: Puzzle[], slots: Box[], isAnswers: boolean): Box[] {
    const captioned = (drop: number): Furniture[] =>
      puzzles.map((puzzle, index) => {
        const slot = new Furniture(slots[index], this.typesetter, this.typeScale)
        slot.room.top += drop
        slot.text(isAnswers ? this.numberOf(puzzle) || puzzle.maze.title : this.captionOf(puzzle), CAPTION)
        slot.space(5)
        return slot
      })
    const spareIn = ({ room }: Furniture, index: number): number =>
      heightOf(room) -
      heightOf(puzzles[index].footprint.box) * placeMaze(puzzles[index], room).scale -
      2 * LEAST_LINE_PT
    return captioned(Math.max(0, Math.min(...captioned(0).map(spareIn))) / 2).map((slot, index) => {
      items.push(...slot.items)
      return { ...slot.room, bottom: slot.room.bottom - spareIn(slot, index) }
    })
  }

  private tooDenseNote(room: Box): Item[] {
    const note = new Furniture({ ...room, top: (room.top + room.bottom) / 2 }, this.typesetter, this.typeScale)
    note.text('Too dense for this page', { size: 14, colour: QUIET_COLOUR })
    return note.items
  }
}

export interface Arrangement {
  across: number
  down: number
}

const joinParts = (...parts: string[]): string => parts.filter((part) => part.trim() !== '').join(' · ')

function slotsIn(room: Box, { across, down }: Arrangement, gutter: number): Box[] {
  const width = (widthOf(room) - (across - 1) * gutter) / across
  const height = (heightOf(room) - (down - 1) * gutter) / down
  return Array.from({ length: across * down }, (_, index) => {
    const left = room.left + (index % across) * (width + gutter)
    const top = room.top + Math.floor(index / across) * (height + gutter)
    return { left, top, right: left + width, bottom: top + height }
  })
}
