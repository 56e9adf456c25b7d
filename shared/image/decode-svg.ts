import { Resvg } from '@resvg/resvg-wasm'
import { InputError } from '../base/input-error'
import type { JobContext } from '../base/job-context'
import { loadResvg } from './encode-png'
import { createPicture, packColour, type Picture } from './picture'

/** resvg runs no script, and in WebAssembly it can reach no file and no network. Given no fonts, it leaves captions out. */
export async function decodeSvg(text: string, longestSide: number, context: JobContext): Promise<Picture> {
  await loadResvg(context)
  const svg = standalone(text)
  const probe = parse(svg)
  const mode = probe.width >= probe.height ? 'width' : 'height'
  probe.free()
  const resvg = parse(svg, { mode, value: longestSide })
  try {
    const image = resvg.render()
    const { width, height, pixels } = image
    image.free()
    const picture = createPicture(width, height)
    const { colours } = picture
    for (let pixel = 0, at = 0; pixel < colours.length; pixel++, at += 4) {
      // Its colours come multiplied by their alpha.
      const alpha = pixels[at + 3]
      const scale = 255 / (alpha || 1)
      colours[pixel] = packColour(pixels[at] * scale, pixels[at + 1] * scale, pixels[at + 2] * scale, alpha)
    }
    return picture
  } catch {
    throw new InputError('The SVG cannot be drawn.')
  } finally {
    resvg.free()
  }
}

/** An SVG that was copied out of a web page may lack its namespace, or have the page still round it. */
function standalone(text: string): string {
  const svg = /^\s*<(\?xml|!DOCTYPE svg)/.test(text)
    ? text.trim()
    : text.slice(text.indexOf('<svg'), text.lastIndexOf('svg>') + 4)
  return svg.includes('http://www.w3.org/2000/svg')
    ? svg
    : svg.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"')
}

function parse(svg: string, fitTo?: { mode: 'width' | 'height'; value: number }): InstanceType<typeof Resvg> {
  try {
    return new Resvg(svg, { fitTo, font: { fontBuffers: [] } })
  } catch (error) {
    const line = / at (\d+):\d+/.exec(String(error))?.[1]
    throw new InputError(`The SVG is damaged${line ? ` in line ${line}` : ' or cut short'}.`)
  }
}
