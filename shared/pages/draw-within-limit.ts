import { checkDrawable } from '../base/limits'
import { drawPage } from './draw-page'
import type { Page, PagePen } from './page'

/** Refuses at once a maze whose drawing would only be refused when it had grown too large. */
export function drawWithinLimit(page: Page, pen: PagePen): void {
  for (const item of page.items) if (item.kind === 'maze') checkDrawable(item.maze)
  drawPage(page, pen)
}
