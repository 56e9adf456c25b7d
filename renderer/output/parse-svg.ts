/** Our own SVG, as an element. Shown as an image instead, it could not use the window's fonts. */
export const parseSvg = (source: string): Element =>
  new DOMParser().parseFromString(source, 'image/svg+xml').documentElement
