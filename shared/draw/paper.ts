export const PT_PER_INCH = 72
export const MM_PER_INCH = 25.4
export const PT_PER_MM = PT_PER_INCH / MM_PER_INCH

/** Upright. */
export interface PaperSize {
  widthMm: number
  heightMm: number
}

export interface Paper extends PaperSize {
  label: string
  /** Set on the sizes that Amazon KDP prints paperbacks at: black ink on white paper. */
  mostKdpPages?: number
}

const inches = (width: number, height: number): PaperSize => ({
  widthMm: width * MM_PER_INCH,
  heightMm: height * MM_PER_INCH,
})
const trim = (width: number, height: number, mostKdpPages = 828): Paper => ({
  label: `${width} × ${height} in`,
  ...inches(width, height),
  mostKdpPages,
})

export const OFFICE_PAPERS = {
  a4: { label: 'A4', widthMm: 210, heightMm: 297 },
  letter: { label: 'Letter', ...inches(8.5, 11) },
  a5: { label: 'A5', widthMm: 148, heightMm: 210 },
  a3: { label: 'A3', widthMm: 297, heightMm: 420 },
  legal: { label: 'Legal', ...inches(8.5, 14) },
} satisfies Record<string, Paper>

export const KDP_TRIMS = {
  '5x8': trim(5, 8),
  '5.06x7.81': trim(5.06, 7.81),
  '5.25x8': trim(5.25, 8),
  '5.5x8.5': trim(5.5, 8.5),
  '6x9': trim(6, 9),
  '6.14x9.21': trim(6.14, 9.21),
  '6.69x9.61': trim(6.69, 9.61),
  '7x10': trim(7, 10),
  '7.44x9.69': trim(7.44, 9.69),
  '7.5x9.25': trim(7.5, 9.25),
  '8x10': trim(8, 10),
  '8.25x6': trim(8.25, 6, 800),
  '8.25x8.25': trim(8.25, 8.25, 800),
  '8.5x8.5': trim(8.5, 8.5, 590),
  '8.5x11': trim(8.5, 11, 590),
  '8.27x11.69': trim(8.27, 11.69, 780),
} satisfies Record<string, Paper>

export type PaperName = keyof typeof OFFICE_PAPERS | keyof typeof KDP_TRIMS
export const PAPERS: Record<PaperName, Paper> = { ...OFFICE_PAPERS, ...KDP_TRIMS }

/** The most is the largest page that PDF readers open. */
export const PAPER_SIDES_MM = { least: 50, most: 5080 } as const

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'PR', 'CL', 'CO', 'CR', 'GT', 'NI', 'PA', 'SV', 'VE', 'BZ']

/** Takes a language tag (`en-US`) or a POSIX locale (`en_US.UTF-8`). One that names no region gets A4. */
export const usesLetterPaper = (locale: string): boolean =>
  locale
    .split(/[-_.@]/)
    .slice(1)
    .some((part) => LETTER_REGIONS.includes(part.toUpperCase()))

export function pageSizeMm(paper: PaperName | PaperSize, landscape: boolean): PaperSize {
  const { widthMm, heightMm } = typeof paper === 'string' ? PAPERS[paper] : paper
  return landscape ? { widthMm: heightMm, heightMm: widthMm } : { widthMm, heightMm }
}

/** The narrowest corridor that a pen needs. These are rules of thumb. */
export const LEAST_CORRIDOR_MM = { pencil: 3, crayon: 8 } as const
/** What rounds to the least width is wide enough. */
export const suitsPencil = (corridorMm: number): boolean => corridorMm >= LEAST_CORRIDOR_MM.pencil - 0.05
/** Walls that are closer than this run together on paper. */
export const LEAST_PRINTABLE_CORRIDOR_MM = 0.5
/** Thinner lines break up on home printers, and print-on-demand services refuse them. */
export const LEAST_LINE_PT = 0.75
export const LEAST_TEXT_PT = 7
