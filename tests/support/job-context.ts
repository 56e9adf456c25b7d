import { readFile } from 'node:fs/promises'
import type { JobContext } from '@shared/base/job-context'

const ASSETS = {
  regularFont: '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf',
  boldFont: '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf',
  emojiFont: '@expo-google-fonts/noto-emoji/300Light/NotoEmoji_300Light.ttf',
  letteringFont: '@expo-google-fonts/nunito/900Black/Nunito_900Black.ttf',
  jpegWasm: '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  resvgWasm: '@resvg/resvg-wasm/index_bg.wasm',
}

/** What a host would lend to a job. */
export const jobContext: JobContext = {
  progress() {},
  loadAsset: (name) => readFile(new URL(`../../node_modules/${ASSETS[name]}`, import.meta.url)),
}
