import { crc32 } from '@exodus/bytes/crc.js'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import type { JobContext } from '../base/job-context'

let loading: Promise<void> | undefined

/** resvg refuses to be set up twice. */
export const loadResvg = (context: JobContext): Promise<void> => (loading ??= initWasm(context.loadAsset('resvgWasm')))

/** An SVG's pixels as a PNG file, at the SVG's own size. It has no fonts but those given. */
export async function rasterise(svg: string, fontBuffers: Uint8Array[], context: JobContext): Promise<Uint8Array> {
  await loadResvg(context)
  const resvg = new Resvg(svg, { font: { fontBuffers } })
  const image = resvg.render()
  const png = image.asPng()
  image.free()
  resvg.free()
  return png
}

/** The signature and the header chunk. */
const HEADER_BYTES = 33
const PHYS_TYPE = 0x70485973
const PHYS_DATA_BYTES = 9
const IN_METRES = 1
const METRES_PER_INCH = 0.0254

/** Adds a pHYs chunk, from which other programs take the picture's true size. */
export function withResolution(png: Uint8Array, dpi: number): Uint8Array {
  const chunkBytes = PHYS_DATA_BYTES + 12
  const result = new Uint8Array(png.length + chunkBytes)
  result.set(png.subarray(0, HEADER_BYTES))
  result.set(png.subarray(HEADER_BYTES), HEADER_BYTES + chunkBytes)
  const chunk = new DataView(result.buffer, HEADER_BYTES)
  const perMetre = Math.round(dpi / METRES_PER_INCH)
  ;[PHYS_DATA_BYTES, PHYS_TYPE, perMetre, perMetre].forEach((value, index) => chunk.setUint32(4 * index, value))
  chunk.setUint8(16, IN_METRES)
  chunk.setUint32(17, crc32(result.subarray(HEADER_BYTES + 4, HEADER_BYTES + 17)))
  return result
}
