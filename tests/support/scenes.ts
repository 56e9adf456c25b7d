import { Resvg } from '@resvg/resvg-wasm'
import type { Figure } from '@shared/figure/figure'
import { findFigure } from '@shared/figure/picture/find-figure'
import { areaOf, isInRing, scaled, within, without, type Region } from '@shared/figure/region'
import { loadResvg } from '@shared/image/encode-png'
import type { RgbaPicture } from '@shared/image/picture'
import { Rng } from '@shared/base/rng'
import { jobContext } from './job-context'

/** Scenes are SVG elements on a page of 800 × 600. The fish spans from 170 to 630, and from 176 to 424. */
export const FISH = 'M170 300C230 150 420 130 530 270L630 190Q600 300 630 410L530 330C420 470 230 450 170 300Z'

export const paper = (colour = '#fff'): string => `<rect width="800" height="600" fill="${colour}"/>`
export const solidFish = (colour = '#000'): string => `<path d="${FISH}" fill="${colour}"/>`

/** With an eye and a gill. */
export const drawnFish = (colour = '#000', width = 5, dashes = 'none'): string =>
  `<g fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round">
    <path d="${FISH}" stroke-dasharray="${dashes}"/><path d="M320 225Q365 300 320 375"/></g>
  <circle cx="255" cy="280" r="11" fill="${colour}"/>`

/** Back and forth over the fish's belly, and now and then over its outline. */
export function scribble(colour: string): string {
  const turns = Array.from({ length: 64 }, (_, turn) => {
    const x = 195 + 5 * turn
    const reach = 112 * Math.sqrt(1 - ((x - 345) / 178) ** 2) + 12 * Math.sin(turn * turn)
    return `${x + (turn % 2 ? 8 : -8)},${300 + (turn % 2 ? -reach : reach)}`
  })
  return `<polyline points="${turns.join(' ')}" fill="none" stroke="${colour}" stroke-width="4" stroke-linejoin="round"/>`
}

export const frame = (inset: number, style = 'stroke-width="6"'): string =>
  `<rect x="${inset}" y="${inset}" width="${800 - 2 * inset}" height="${600 - 2 * inset}" fill="none" stroke="#000" ${style}/>`

export const caption = (top: number): string =>
  Array.from(
    { length: 7 },
    (_, letter) =>
      `<path transform="translate(${280 + 32 * letter} ${top})" d="${['M0 34V0H20V16H0', 'M0 0V34H20V0Z', 'M0 34L10 0L20 34'][letter % 3]}" fill="none" stroke="#000" stroke-width="4"/>`,
  ).join('')

/** A sheet, a little turned, on grained wood. */
export const onTable = (scene: string, wood = '#8a5a33', grain = '#5d3a1e'): string =>
  `${paper(wood)}<path d="${Array.from({ length: 40 }, (_, line) => `M0 ${17 * line}q400 ${20 * Math.sin(line)} 800 -20`).join('')}" fill="none" stroke="${grain}" stroke-width="2"/>
  <g transform="translate(400 300) rotate(6) scale(0.8) translate(-400 -300)">${scene}</g>`

export const SHADOW = '<path d="M430 600L380 330L560 280L800 420V600Z" opacity="0.33"/>'

export async function drawn(scene: string, width = 800): Promise<RgbaPicture> {
  await loadResvg(jobContext)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 600" width="${width}" height="${0.75 * width}">${scene}</svg>`
  const { height, pixels } = new Resvg(svg).render()
  // On white, as a picture is once it is decoded.
  const data = Uint8ClampedArray.from(pixels, (value, at) => (at % 4 === 3 ? value : value + 255 - pixels[at | 3]))
  return { width, height, data }
}

/** Under a warm lamp that stands to one side, with a camera's noise and its grey blacks. */
export function photographed({ width, height, data }: RgbaPicture): RgbaPicture {
  const rng = new Rng(1)
  const lamp = [0.9, 0.84, 0.72]
  const seen = data.map((value, at) => {
    const [x, y] = [((at >> 2) % width) / width, (at >> 2) / width / height]
    const light = 1 - 0.3 * (x * x + 0.5 * y * y)
    return at % 4 === 3 ? 255 : (30 + 0.88 * value) * lamp[at % 4] * light + rng.below(17) - 8
  })
  return { width, height, data: seen }
}

export const photo = async (scene: string): Promise<RgbaPicture> => photographed(await drawn(scene))

export const covers = (region: Region, x: number, y: number): boolean =>
  region.filter((ring) => isInRing(ring, x, y)).length % 2 === 1

const fish = findFigure({ picture: await drawn(paper() + solidFish()) }).figure.body

/** The share of the fish's area by which a body differs from it. */
export const misfit = (body: Region): number =>
  (areaOf(without(body, fish)) + areaOf(without(fish, body))) / areaOf(fish)

/** Where there is ink on a figure of the fish. */
export function inkOnFish({ ink, width, height }: Figure): string[] {
  const scale = 466 / width
  const inScene = scaled(ink, scale, 167, 300 - (scale * height) / 2)
  const places = { eye: [250, 275, 260, 285], gill: [325, 290, 360, 310], belly: [365, 250, 450, 350] }
  return Object.entries(places)
    .filter(
      ([, [left, top, right, bottom]]) =>
        within(inScene, [[left, top, right, top, right, bottom, left, bottom]]).length,
    )
    .map(([name]) => name)
}
