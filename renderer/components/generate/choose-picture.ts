import { InputError } from '@shared/base/input-error'
import { checkPixelCount } from '@shared/base/limits'
import { messageOf } from '@shared/base/result'
import type { Silhouette } from '@shared/figure/silhouette'
import { ask } from '../../host/host'
import { useTasks } from '../../stores/tasks'

/** The engine has no decoder for these, so the browser makes a PNG of them. */
const BROWSER_ONLY = ['gif', 'webp', 'bmp']
const PNG_SIDE_PX = 1024

export interface ChosenOutline {
  name: string
  silhouette: Silhouette
}

/** Null if the user cancels. */
export async function choosePicture(): Promise<ChosenOutline | null> {
  const file = await ask('chooseFile', [
    { name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'svg', ...BROWSER_ONLY] },
  ])
  if (!file) return null
  try {
    const stored = await ask('readFile', file.id)
    const bytes = /^(GIF8|RIFF|BM)/.test(String.fromCharCode(...stored.subarray(0, 4))) ? await asPng(stored) : stored
    const silhouette = await useTasks().run('Reading the picture…', 'outlineOfPicture', { bytes })
    return silhouette && { name: file.name, silhouette }
  } catch (error) {
    throw new InputError(`Could not use “${file.name}”. ${messageOf(error)}`)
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
  const scale = Math.min(1, PNG_SIDE_PX / Math.max(image.width, image.height))
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale))
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return (await canvas.convertToBlob()).bytes()
}
