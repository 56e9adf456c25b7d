import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { RgbaPicture } from '@shared/image/picture'
import { choosePicture } from './read-picture'

/** A picture that shows faintly on the canvas, to draw over. It belongs to the window, not to the document. */
export const useTracing = defineStore('tracing', () => {
  const picture = shallowRef<RgbaPicture | null>(null)
  const isShown = shallowRef(false)

  async function choose(): Promise<void> {
    const chosen = await choosePicture()
    if (!chosen) return
    picture.value = chosen.pixels
    isShown.value = true
  }

  function remove(): void {
    picture.value = null
    isShown.value = false
  }

  return { picture, isShown, choose, remove }
})
