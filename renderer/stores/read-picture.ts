import { InputError } from '@shared/base/input-error'
import { checkFileSize, checkPixelCount } from '@shared/base/limits'
import { messageOf } from '@shared/base/result'
import { PICTURE_SIDE_PX } from '@shared/figure/picture/options'
import type { RgbaPicture } from '@shared/image/picture'
import { ask } from '../host/host'
import { useTasks } from './tasks'

/** The engine has no decoder for these, so the browser makes a PNG of them. */
const BROWSER_ONLY = ['gif', 'webp', 'bmp']

export interface NamedPicture {
  name: string
  pixels: RgbaPicture
}

/** Null if the user cancels. */
export async function choosePicture(): Promise<NamedPicture | null> {
  const file = await ask('chooseFile', [
    { name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'svg', ...BROWSER_ONLY] },
  ])
  return file && readPicture(file.name, () => ask('readFile', file.id))
}

export const readDroppedPicture = (file: File): Promise<NamedPicture | null> =>
  readPicture(file.name, () => {
    checkFileSize(file.size)
    return file.bytes()
  })

async function readPicture(name: string, read: () => Promise<Uint8Array>): Promise<NamedPicture | null> {
  try {
    const stored = await read()
    const bytes = /^(GIF8|RIFF|BM)/.test(String.fromCharCode(...stored.subarray(0, 4))) ? await asPng(stored) : stored
    const input = { bytes, longestSide: PICTURE_SIDE_PX }
    const pixels = await useTasks().run('Reading the picture…', 'previewPicture', input)
    return pixels && { name, pixels }
  } catch (error) {
    throw new InputError(`Could not use “${name}”. ${messageOf(error)}`)
  }
}

async function asPng(bytes: Uint8Array): Promise<Uint8Array> {
  const image = new Image()
  // Loading gives the size, and leaves the pixels undecoded.
  await new Promise((resolve, reject) => {
    image.onload = resolve
    image.onerror = () => reject(new InputError('It is damaged.'))
    image.src = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]))
  }).finally(() => URL.revokeObjectURL(image.src))
  checkPixelCount(image.width, image.height)
  const scale = Math.min(1, PICTURE_SIDE_PX / Math.max(image.width, image.height))
  const canvas = new OffscreenCanvas(Math.round(image.width * scale) || 1, Math.round(image.height * scale) || 1)
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return (await canvas.convertToBlob()).bytes()
}
