import type { Rgb } from '../../image/picture'
import { planeLike, quantileOf, type Plane } from '../../image/plane'
import type { Channels } from '../../image/resample'

export const lightOf = (red: number, green: number, blue: number): number => (77 * red + 150 * green + 29 * blue) >> 8

export const lightPlaneOf = ([red, green, blue]: Channels): Plane =>
  planeLike(red, (at) => lightOf(red.values[at], green.values[at], blue.values[at]))

export const eachChannel = (channels: Channels, change: (plane: Plane, channel: number) => Plane): Channels =>
  channels.map(change) as Channels

export const usualColourIn = (channels: Channels, mask: Plane): Rgb =>
  channels.map((plane) => quantileOf(plane, mask, 0.5)) as Rgb

/** In the channel that differs most. */
export const differenceFrom = ([red, green, blue]: Channels, colour: Rgb): Plane =>
  planeLike(red, (at) =>
    Math.max(
      Math.abs(red.values[at] - colour[0]),
      Math.abs(green.values[at] - colour[1]),
      Math.abs(blue.values[at] - colour[2]),
    ),
  )

/** How far a colour, given as shares of the paper's, is from being a shade of it: 0 for grey, and 1 for a pure hue. */
export function tintOf(red: number, green: number, blue: number): number {
  const most = Math.max(red, green, blue)
  return (most - Math.min(red, green, blue)) / Math.max(most, 0.6)
}
