import { readFile } from 'node:fs/promises'
import regularFont from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?asset'
import boldFont from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?asset'
import emojiFont from '@expo-google-fonts/noto-emoji/300Light/NotoEmoji_300Light.ttf?asset'
import letteringFont from '@expo-google-fonts/nunito/900Black/Nunito_900Black.ttf?asset'
import type { AssetName } from '@shared/base/job-context'
import jpegWasm from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?asset'
import resvgWasm from '@resvg/resvg-wasm/index_bg.wasm?asset'

const PATHS: Record<AssetName, string> = { regularFont, boldFont, emojiFont, letteringFont, resvgWasm, jpegWasm }

export const loadAsset = (name: AssetName): Promise<Uint8Array> => readFile(PATHS[name])
