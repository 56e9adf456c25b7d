import type { Path } from '../../draw/pen'
import { ANCHOR_SHARES, type TextItem } from '../../pages/page'
import { fontRuns, widthOfRun, type Fonts } from './fonts'

/** A line's letters as shapes, set exactly as in a PDF. */
export function traceText(fonts: Fonts, { text, x, y, size, bold, anchor }: TextItem, path: Path): void {
  const runs = fontRuns(fonts, text, bold)
  let left = x - ANCHOR_SHARES[anchor] * size * runs.reduce((sum, run) => sum + widthOfRun(run), 0)
  for (const { text, font } of runs) {
    const scale = size / font.unitsPerEm
    const { glyphs, positions } = font.layout(text)
    glyphs.forEach((glyph, index) => {
      const { xAdvance, xOffset, yOffset } = positions[index]
      // A font's y axis points up.
      const { commands } = glyph.path.transform(scale, 0, 0, -scale, left + xOffset * scale, y - yOffset * scale)
      let at = [0, 0]
      for (const { command, args } of commands) {
        const [a, b, c, d, e, f] = args
        if (command === 'quadraticCurveTo') {
          path.bezierCurveTo((at[0] + 2 * a) / 3, (at[1] + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d)
        } else {
          path[command](a, b, c, d, e, f)
        }
        at = args.slice(-2)
      }
      left += xAdvance * scale
    })
  }
}
