import { PT_PER_MM } from '@shared/draw/paper'
import type { Page } from '@shared/pages/page'
import { ask } from '../host/host'
import { runJob } from '../host/run-job'
import { useTasks } from '../stores/tasks'
import { parseSvg } from './parse-svg'
import { mapInSlices, stepOf } from './slices'

/** A page may be so much larger than its sheet, and lose only margin. It lets A4 and Letter stand in for each other. */
const OVERHANG_PT = 18 * PT_PER_MM

/**
 * Only the pages go to paper, each in the middle of a sheet with no margin, so that nothing is scaled.
 * A browser chooses the sheet by the page's size. A system's dialog may choose any, so there the page turns to suit it,
 * and shrinks rather than be cut.
 */
function printStyles({ widthPt, heightPt }: Page): CSSStyleSheet {
  const page = '.printed-pages > div > svg'
  const holds = (width: number, height: number): string =>
    `(width >= ${width - OVERHANG_PT}pt) and (height >= ${height - OVERHANG_PT}pt)`
  const suitAnySheet = `
    ${page} { max-width: 100vw; max-height: 100vh }
    @media (orientation: ${widthPt > heightPt ? 'portrait' : 'landscape'}) {
      ${page} { rotate: -90deg; max-width: 100vh; max-height: 100vw }
    }
    @media ${holds(widthPt, heightPt)}, ${holds(heightPt, widthPt)} { ${page} { max-width: none; max-height: none } }`
  const styles = new CSSStyleSheet()
  styles.replaceSync(`
    @page { margin: 0 }
    ${IS_DESKTOP ? suitAnySheet : `@page { size: ${widthPt}pt ${heightPt}pt }`}
    .printed-pages { display: none }
    @media print {
      :root { color-scheme: light !important }
      body { background: none !important }
      body > :not(.printed-pages) { display: none !important }
      .printed-pages { display: block }
      /* A sheet can come out a fraction smaller than was asked for, and a page must not spill onto the next. */
      .printed-pages > div { width: calc(100vw - 1pt); height: calc(100vh - 2pt); contain: strict }
      .printed-pages > div + div { break-before: page }
      ${page} { position: absolute; left: 50vw; top: 50vh; translate: -50% -50% }
    }`)
  return styles
}

/** Resolves to whether the pages went to a printer. */
export async function printPages(pages: Page[]): Promise<boolean> {
  const holder = Object.assign(document.createElement('div'), { className: 'printed-pages' })
  const isReady = await useTasks().track('Preparing the pages', async (watch) => {
    const sources = await runJob('drawPages', { pages }, stepOf(watch, 0, 0.6))
    return mapInSlices(sources, stepOf(watch, 0.6, 1), (source) =>
      holder.appendChild(document.createElement('div')).append(parseSvg(source)),
    )
  })
  if (!isReady) return false
  const styles = printStyles(pages[0])
  document.adoptedStyleSheets.push(styles)
  document.body.append(holder)
  try {
    return await ask('print', { widthPt: pages[0].widthPt, heightPt: pages[0].heightPt })
  } finally {
    holder.remove()
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== styles)
  }
}
