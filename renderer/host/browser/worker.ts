import regularFont from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?url'
import boldFont from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?url'
import emojiFont from '@expo-google-fonts/noto-emoji/300Light/NotoEmoji_300Light.ttf?url'
import letteringFont from '@expo-google-fonts/nunito/900Black/Nunito_900Black.ttf?url'
import jpegWasm from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url'
import resvgWasm from '@resvg/resvg-wasm/index_bg.wasm?url'
import type { AssetName } from '@shared/base/job-context'
import { serveJob } from '@shared/engine/serve'
import { spreadOver } from '@shared/engine/spread'
import { spawnWith } from './spawn-worker'

const LEAST_TRANSFERRED_BYTES = 1 << 20
const URLS: Record<AssetName, string> = { regularFont, boldFont, emojiFont, letteringFont, resvgWasm, jpegWasm }
const loadAsset = async (name: AssetName): Promise<Uint8Array> =>
  new Uint8Array(await (await fetch(URLS[name])).arrayBuffer())

const spawnHelper = spawnWith((name) => new Worker(location.href, { type: 'module', name }))
const spread = spreadOver(spawnHelper, navigator.hardwareConcurrency)

/** The large buffers in a reply. Handed over, they cost the window no copy. */
function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return value.byteLength > LEAST_TRANSFERRED_BYTES ? [value.buffer] : []
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : []
}

addEventListener('message', ({ data }) =>
  serveJob(data, { loadAsset, spread }, (reply) => postMessage(reply, { transfer: [...new Set(buffersIn(reply))] })),
)
