import { blurred } from '../../image/filters'
import type { Rgb } from '../../image/picture'
import { blankLike, both, maskLike, planeLike, type Plane } from '../../image/plane'
import { spreadOut, thinned, type Channels } from '../../image/resample'
import { eachChannel, tintOf } from './colour'

const COARSE_STEP = 8
/** In coarse pixels. Each round follows the light a little further into the shade. */
const REACHES = [12, 8, 8, 5]
const MOST_TINT = 0.09
const LEAST_LIGHT = 0.75
/** Of bare paper once it is evenly lit. It leaves room for what is a little brighter. */
export const PAPER = 224

/** A photo as if its paper were grey and evenly lit. A shadow with a sharp edge is only softened. */
export function evenlyLit(fine: Channels, page: Plane, paper: Rgb): Channels {
  const channels = eachChannel(fine, (plane) => thinned(plane, COARSE_STEP))
  const onPage = thinned(page, COARSE_STEP)
  let light = eachChannel(channels, (plane, channel) => planeLike(plane, () => paper[channel]))
  for (const reach of REACHES) {
    const bare = maskLike(onPage, (at) => {
      const [red, green, blue] = channels.map(({ values }, channel) => values[at] / (light[channel].values[at] + 1))
      return onPage.values[at] > 0 && green > LEAST_LIGHT && tintOf(red, green, blue) < MOST_TINT
    })
    const weights = blurred(blurred(bare, reach), reach / 2).values
    light = eachChannel(light, ({ values: before }, channel) => {
      const sums = blurred(blurred(both(channels[channel], bare), reach), reach / 2).values
      return planeLike(bare, (at) => (weights[at] < 48 ? before[at] : Math.min(255, (255 * sums[at]) / weights[at])))
    })
  }
  return eachChannel(fine, (plane, channel) => divided(plane, spreadOut(light[channel], COARSE_STEP, plane)))
}

function divided(plane: Plane, { values: light }: Plane): Plane {
  const result = blankLike(plane)
  for (let at = 0; at < light.length; at++)
    result.values[at] = Math.min(255, (PAPER * plane.values[at]) / (light[at] + 1))
  return result
}
