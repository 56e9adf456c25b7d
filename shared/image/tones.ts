import { CLEAR, rgbOf, type Picture, type Rgb } from './picture'

/** A pixel is ground, ink, or from FIRST_HUE on some other colour: red, yellow, green, cyan, blue or magenta. */
const GROUND = 0
export const INK = 1
export const FIRST_HUE = 2
export const RED = FIRST_HUE
export const GREEN = FIRST_HUE + 2
export const BLUE = FIRST_HUE + 4
export const TONE_COUNT = FIRST_HUE + 6

export interface Tones {
  width: number
  height: number
  tones: Uint8Array
}

/** Two colours of which one may be the walls' and the other the floor's. */
export interface ColourPair {
  dark: Rgb
  light: Rgb
}

interface Swatch {
  colour: number
  rgb: Rgb
  count: number
}

const dot = (a: Rgb, b: Rgb): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
const minus = (a: Rgb, b: Rgb): Rgb => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
const distance = (a: Rgb, b: Rgb): number => Math.hypot(...minus(a, b))
const lightness = (rgb: Rgb): number => dot(rgb, [0.3, 0.59, 0.11])

/** Distances between colours, out of 255 a channel. */
const SAME_COLOUR = 60
const PALE_MARK = 36

export class Palette {
  private readonly swatches: Swatch[] = []

  constructor(private readonly picture: Picture) {
    const counts = new Int32Array(2 * CLEAR)
    const { colours } = picture
    for (let at = 0; at < colours.length; at++) counts[colours[at]]++
    counts.forEach((count, colour) => count && this.swatches.push({ colour, rgb: rgbOf(colour), count }))
    this.swatches.sort((a, b) => b.count - a.count)
    // Pale lines on a clear ground are meant for a dark page.
    const opaque = this.swatches.filter(({ colour }) => colour < CLEAR)
    const darkCount = opaque.reduce((sum, { rgb, count }) => sum + (lightness(rgb) < 180 ? count : -count / 20), 0)
    if (darkCount < 0) for (const swatch of this.swatches) if (swatch.colour >= CLEAR) swatch.rgb = [0, 0, 0]
  }

  /** The likeliest first. A third colour is there where a page, a solution or a caption takes much room. */
  pairs(): ColourPair[] {
    const chosen = [this.swatches[0].rgb]
    while (chosen.length < 3) {
      const merits = this.swatches.map(({ rgb, count }) => {
        const nearest = Math.min(...chosen.map((other) => distance(rgb, other)))
        return nearest < SAME_COLOUR ? 0 : count * nearest ** 3
      })
      const best = merits.reduce((most, merit) => Math.max(most, merit))
      if (best === 0) break
      chosen.push(this.swatches[merits.indexOf(best)].rgb)
    }
    return [
      [0, 1],
      [0, 2],
      [1, 2],
    ]
      .filter(([, second]) => second < chosen.length)
      .map((pair) => pair.map((at) => chosen[at]).sort((a, b) => lightness(a) - lightness(b)))
      .map(([dark, light]) => ({ dark, light }))
  }

  /** The share of the pixels that have one of the two colours. */
  shareOf({ dark, light }: ColourPair): number {
    const near = this.swatches.filter(({ rgb }) => Math.min(distance(rgb, dark), distance(rgb, light)) < SAME_COLOUR)
    return near.reduce((sum, { count }) => sum + count, 0) / this.picture.colours.length
  }

  /** Whether much is drawn in a colour darker still than the dark one. */
  isOutlined({ dark }: ColourPair): boolean {
    const countWhere = (test: (rgb: Rgb) => boolean): number =>
      this.swatches.reduce((sum, { rgb, count }) => sum + (test(rgb) ? count : 0), 0)
    return (
      countWhere((rgb) => lightness(rgb) < lightness(dark) - 100) >
      0.15 * countWhere((rgb) => distance(rgb, dark) < SAME_COLOUR)
    )
  }

  /** Whether there is next to nothing between the two colours, as where a pixel is a cell. */
  isCrisp({ dark, light }: ColourPair): boolean {
    const span = distance(dark, light)
    const counts = [0, 0, 0]
    for (const { rgb, count } of this.swatches) {
      const [fromDark, fromLight] = [distance(rgb, dark), distance(rgb, light)]
      if (fromDark + fromLight < 1.2 * span) counts[fromDark < span / 4 ? 0 : fromLight < span / 4 ? 1 : 2] += count
    }
    return counts[2] < 0.03 * Math.min(counts[0], counts[1])
  }

  /** Ink is what lies at least `cut` of the way from the ground's colour to its own. */
  tones(ink: Rgb, ground: Rgb, cut: number): Tones {
    const table = new Uint8Array(2 * CLEAR)
    const axis = minus(ink, ground)
    for (const { colour, rgb } of this.swatches) {
      const along = dot(minus(rgb, ground), axis) / dot(axis, axis)
      const aside = Math.sqrt(Math.max(0, distance(rgb, ground) ** 2 - along ** 2 * dot(axis, axis)))
      const isColoured =
        aside > (along < cut ? PALE_MARK : SAME_COLOUR) && Math.max(...rgb) - Math.min(...rgb) > PALE_MARK
      table[colour] = isColoured ? FIRST_HUE + hueOf(rgb) : along < cut ? GROUND : INK
    }
    const { width, height, colours } = this.picture
    const tones = new Uint8Array(colours.length)
    for (let at = 0; at < tones.length; at++) tones[at] = table[colours[at]]
    return { width, height, tones }
  }
}

function hueOf([red, green, blue]: Rgb): number {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue)
  return (Math.round((3 * angle) / Math.PI) + 6) % 6
}
