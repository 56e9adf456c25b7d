import { drawPage } from '../draw/pages/draw-page'
import type { Page, PagePen } from '../draw/pages/page'
import { checkDrawable } from '../limits'

/** Refuses at once a maze whose drawing would only be refused when it had grown too large. */
export function drawWithinLimit(page: Page, pen: PagePen): void {
  for (const item of page.items) if (item.kind === 'maze') checkDrawable(item.maze)
  drawPage(page, pen)
}
