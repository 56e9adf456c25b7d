import { InputError } from '../base/input-error'
import type { Layout } from '../document/layout'
import { LEAST_PRINTABLE_CORRIDOR_MM, pageSizeMm, PT_PER_MM } from '../draw/paper'
import { growBox, type Box } from '../maze/geometry'
import { Furniture } from './furniture'
import { insideMarginMm } from './kdp'
import { heightOf, QUIET_COLOUR, widthOf, type Item, type Page } from './page'
import type { Puzzle } from './puzzle'
import { arrange, corridorMmIn, placeMaze, slotsIn, spareHeightIn, type Arrangement } from './slots'
import type { Typesetter } from './text'

export interface PagePosition {
  /** From 1. Odd pages are on the right of a book. */
  number: number
  of: number
}

/** What a page of mazes holds. */
export interface Section {
  arrangement: Arrangement
  isAnswers: boolean
}

/** How a maze came out on its page. */
export interface Fit {
  puzzle: Puzzle
  corridorMm: number
}

export interface ComposedPage {
  page: Page
  fits: Fit[]
}

export const UNTITLED_BOOK = 'Mazes'
const ONLY_PAGE = { number: 1, of: 1 }
const LEAST_ROOM_PT = 20 * PT_PER_MM
const GUTTER_PT = 24
const KEY_NUMBER = { size: 8, colour: QUIET_COLOUR }

const joinParts = (...parts: string[]): string => parts.filter((part) => part.trim() !== '').join(' · ')

const hasCaptions = ({ arrangement, isAnswers }: Section): boolean =>
  isAnswers || arrangement.across * arrangement.down > 1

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
    const room = growBox(sheet.room, -0.2 * Math.min(widthOf(sheet.room), heightOf(sheet.room)))
    if (corridorMmIn(first, room) > 3 * LEAST_PRINTABLE_CORRIDOR_MM) sheet.items.push(placeMaze(first, room, false))
    return this.finish(sheet.items, [])
  }

  mazePage(position: PagePosition, puzzles: Puzzle[], section: Section): ComposedPage {
    const { items, slots } = this.frame(position, puzzles[0], section)
    const rooms = hasCaptions(section)
      ? this.addCaptions(items, puzzles, slots, section)
      : [this.addKeyNumber(items, puzzles[0], slots[0])]
    const fits = puzzles.map((puzzle, index): Fit => {
      const corridorMm = corridorMmIn(puzzle, rooms[index])
      if (corridorMm < LEAST_PRINTABLE_CORRIDOR_MM) items.push(...this.tooDenseNote(rooms[index]))
      else items.push(placeMaze(puzzle, rooms[index], section.isAnswers))
      return { puzzle, corridorMm }
    })
    return this.finish(items, fits)
  }

  /** The most room that a maze can have on such a page. */
  roomFor(puzzle: Puzzle, section: Section): Box {
    const [slot] = this.frame(ONLY_PAGE, puzzle, section).slots
    return hasCaptions(section) ? this.captioned(puzzle, slot, section).room : this.addKeyNumber([], puzzle, slot)
  }

  sectionFor(puzzles: Puzzle[], perPage: number, isAnswers: boolean): Section {
    const { room } = this.open(ONLY_PAGE)
    // About what headings and captions take.
    room.top += 0.15 * heightOf(room)
    const boxes = puzzles.map(({ footprint }) => footprint.box)
    return { arrangement: arrange(boxes, perPage, room), isAnswers }
  }

  /** All that stands above and below a page's mazes, and the slots that are left for them. */
  private frame(position: PagePosition, first: Puzzle, section: Section): { items: Item[]; slots: Box[] } {
    const { words, show } = this.layout
    const sheet = this.open(position)
    const title = show.titlePage ? '' : words.title.trim()
    if (show.pageNumbers) sheet.footer(String(position.number), { size: 10, colour: QUIET_COLOUR })
    if (section.isAnswers) {
      sheet.text(words.answers, { size: 22, bold: true })
      sheet.text(title, { size: 12, colour: QUIET_COLOUR })
    } else {
      if (show.nameAndDate) sheet.nameAndDate(words)
      sheet.space(14)
      sheet.text(title, { size: 24, bold: true })
      if (!hasCaptions(section)) this.addHeading(sheet, first, title !== '')
      if (show.instruction) {
        sheet.space(5)
        sheet.text(words.instruction, { size: 12, colour: QUIET_COLOUR })
      }
    }
    sheet.space(14)
    return { items: sheet.items, slots: slotsIn(sheet.room, section.arrangement, GUTTER_PT * this.typeScale) }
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

  private numberOf({ number }: Puzzle, isShown = this.layout.show.numbers): string {
    const { words } = this.layout
    if (number === null || !isShown) return ''
    return words.maze.includes('#') ? words.maze.replaceAll('#', String(number)) : `${words.maze} ${number}`
  }

  /** Where mazes are not headed by their numbers, an answer still has to be found. */
  private keyNumberOf(puzzle: Puzzle): string {
    const { show, answers } = this.layout
    return this.numberOf(puzzle, !show.numbers && show.keyNumbers && answers !== 'none')
  }

  /** Returns the room that is left. */
  private addKeyNumber(items: Item[], puzzle: Puzzle, slot: Box): Box {
    const foot = new Furniture(slot, this.typesetter, this.typeScale)
    foot.footer(this.keyNumberOf(puzzle), KEY_NUMBER)
    items.push(...foot.items)
    return foot.room
  }

  private levelOf({ difficulty }: Puzzle): string {
    return this.layout.show.level && difficulty ? this.layout.words[difficulty.level] : ''
  }

  private starsOf({ difficulty }: Puzzle): number {
    return this.layout.show.level && difficulty ? difficulty.stars : 0
  }

  private captionOf(puzzle: Puzzle): string {
    return joinParts(this.numberOf(puzzle), puzzle.maze.title, this.levelOf(puzzle))
  }

  /** For a maze that is alone on its page. */
  private addHeading(sheet: Furniture, puzzle: Puzzle, isUnderTitle: boolean): void {
    if (isUnderTitle) return sheet.text(this.captionOf(puzzle), { size: 13, bold: true }, 2, this.starsOf(puzzle))
    sheet.text(joinParts(this.numberOf(puzzle), puzzle.maze.title), { size: 24, bold: true })
    if (!this.layout.show.level || !puzzle.difficulty) return
    sheet.space(3)
    sheet.text(this.levelOf(puzzle), { size: 11, colour: QUIET_COLOUR }, 1, this.starsOf(puzzle))
  }

  private captioned(puzzle: Puzzle, slot: Box, { isAnswers }: Section): Furniture {
    const caption = new Furniture(slot, this.typesetter, this.typeScale)
    const text = isAnswers
      ? this.numberOf(puzzle) || this.keyNumberOf(puzzle) || puzzle.maze.title
      : this.captionOf(puzzle)
    caption.text(text, { size: 11, bold: true }, 2, isAnswers ? 0 : this.starsOf(puzzle))
    if (!isAnswers) caption.text(this.keyNumberOf(puzzle), KEY_NUMBER)
    caption.space(5)
    return caption
  }

  /** Returns the rooms for the mazes, each close beneath its caption. The captions of a row stay in line. */
  private addCaptions(items: Item[], puzzles: Puzzle[], slots: Box[], section: Section): Box[] {
    const captions = puzzles.map((puzzle, index) => this.captioned(puzzle, slots[index], section))
    const spare = captions.map(({ room }, index) => spareHeightIn(puzzles[index], room))
    const drop = Math.min(...spare) / 2
    return captions.map(({ items: lines, room }, index) => {
      for (const line of lines) if ('y' in line) items.push({ ...line, y: line.y + drop })
      return { ...room, top: room.top + drop, bottom: room.bottom + drop - spare[index] }
    })
  }

  private tooDenseNote(room: Box): Item[] {
    const note = new Furniture({ ...room, top: (room.top + room.bottom) / 2 }, this.typesetter, this.typeScale)
    note.text('Too dense for this page', { size: 14, colour: QUIET_COLOUR })
    return note.items
  }
}
