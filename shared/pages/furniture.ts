import { MOST_STARS } from '../analyze/difficulty/level'
import type { Layout } from '../document/layout'
import { LEAST_LINE_PT } from '../draw/paper'
import type { Box } from '../maze/geometry'
import { heightOf, widthOf, type Item } from './page'
import { lineHeight, placeText, runsRightToLeft, type TextStyle, type Typesetter } from './text'

/** Between a text and its stars, in stars. */
const STAR_GAP = 0.5

/** Fills a box from the top and the bottom with all that is not a maze. `room` is what is left. */
export class Furniture {
  readonly items: Item[] = []
  readonly room: Box
  private readonly fullHeight: number

  /** `typeScale` is 1 on A4 and Letter, and scales every size of type and space. */
  constructor(
    box: Box,
    private readonly typesetter: Typesetter,
    private readonly typeScale: number,
  ) {
    this.room = { ...box }
    this.fullHeight = heightOf(box)
  }

  private get middle(): number {
    return (this.room.left + this.room.right) / 2
  }

  space(height: number): void {
    if (this.items.length > 0) this.room.top += height * this.typeScale
  }

  /** Centred, with any stars after it. It shrinks before it takes more than the height of `lines` lines. */
  text(text: string, style: TextStyle, lines = 2, stars = 0): void {
    const size = style.size * this.typeScale
    const height = Math.min(lines * lineHeight(size), (lines * this.fullHeight) / 8)
    const pitch = 0.95 * size
    // In a very narrow slot the words come first.
    const hasStars = stars > 0 && 2 * MOST_STARS * pitch < widthOf(this.room)
    const starsWidth = hasStars ? (MOST_STARS + STAR_GAP) * pitch : 0
    const block = this.typesetter.fit(
      text,
      { ...style, size },
      widthOf(this.room) - starsWidth,
      height,
      this.fullHeight / 4,
    )
    const onward = runsRightToLeft(text) ? -1 : 1
    const middle = this.middle - (onward * starsWidth) / 2
    const blockHeight = hasStars ? Math.max(block.height, lineHeight(block.size)) : block.height
    this.items.push(...placeText(block, middle, this.room.top))
    for (let star = 0; hasStars && star < MOST_STARS; star++) {
      const x = middle + onward * (block.width / 2 + (star + STAR_GAP + 0.5) * pitch)
      this.items.push({
        kind: 'star',
        x,
        y: this.room.top + blockHeight / 2,
        radius: 0.46 * pitch - LEAST_LINE_PT / 2,
        isFilled: star < stars,
      })
    }
    this.room.top += blockHeight
  }

  rule(width: number): void {
    const half = Math.min(width * this.typeScale, widthOf(this.room)) / 2
    this.items.push({ kind: 'rule', left: this.middle - half, right: this.middle + half, y: this.room.top })
  }

  nameAndDate({ name, date }: Layout['words']): void {
    const size = 11 * this.typeScale
    const width = widthOf(this.room)
    const isMirrored = runsRightToLeft(name)
    const at = (along: number): number => (isMirrored ? this.room.right - along : this.room.left + along)
    // Handwriting needs room above the line.
    const top = this.room.top + size / 2
    for (const [word, from, to] of [
      [name, 0, 0.6 * width],
      [date, 0.65 * width, width - 1],
    ] as const) {
      const block = this.typesetter.fit(word, { size }, 0.6 * (to - from), lineHeight(size))
      const [left, right] = [at(from + block.width + size / 2), at(to)].sort((a, b) => a - b)
      this.items.push(...placeText(block, at(from), top + size - block.size, isMirrored ? 'end' : 'start'))
      this.items.push({ kind: 'rule', left, right, y: top + 1.15 * size })
    }
    this.room.top = top + lineHeight(size)
  }

  footer(text: string, style: TextStyle): void {
    const size = style.size * this.typeScale
    const block = this.typesetter.fit(
      text,
      { ...style, size },
      widthOf(this.room),
      2 * lineHeight(size),
      this.fullHeight / 8,
    )
    if (block.height === 0) return
    this.items.push(...placeText(block, this.middle, this.room.bottom - block.height))
    this.room.bottom -= block.height + size
  }
}
