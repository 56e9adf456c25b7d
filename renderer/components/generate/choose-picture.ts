import { silhouetteOf, type Silhouette } from '@shared/generate/outline/silhouette'
import { InputError } from '@shared/input-error'
import { checkPixelCount } from '@shared/limits'
import { ask } from '../../host'

/** More than any maze that can be printed has rooms along a side. */
const MOST_PIXELS_A_SIDE = 600
const EXTENSIONS = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'bmp', 'svg']

export interface Picture {
  name: string
  silhouette: Silhouette
}

/** Null if the user cancels. */
export async function choosePicture(): Promise<Picture | null> {
  const file = await ask('chooseFile', [{ name: 'Pictures', extensions: EXTENSIONS }])
  if (!file) return null
  const bytes = (await ask('readFile', file.id)) as Uint8Array<ArrayBuffer>
  // The browser tells the other formats by their first bytes.
  const url = URL.createObjectURL(new Blob([bytes], { type: /\.svg$/i.test(file.name) ? 'image/svg+xml' : '' }))
  try {
    return { name: file.name, silhouette: await silhouetteAt(url, file.name) }
  } finally {
    URL.revokeObjectURL(url)
  }
}

async function silhouetteAt(url: string, name: string): Promise<Silhouette> {
  const image = new Image()
  // Loading gives the size, and leaves the pixels undecoded.
  await new Promise((resolve, reject) => {
    image.onload = resolve
    image.onerror = () => reject(new InputError(`${name} is damaged, or is not a picture.`))
    image.src = url
  })
  checkPixelCount(image.width, image.height)
  await image.decode()
  const scale = MOST_PIXELS_A_SIDE / Math.max(image.width, image.height)
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)]
  const context = new OffscreenCanvas(width, height).getContext('2d')
  if (!context) throw new Error(`${name} could not be drawn.`)
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, width, height)
  return silhouetteOf(context.getImageData(0, 0, width, height))
}
