import { usesLetterPaper, type PaperName, type PaperSize } from '../draw/paper'
import { gridOf } from '../maze/grid-of'
import { defaultLook, type Look } from '../maze/look'
import type { Maze } from '../maze/maze'

export const PRESETS = ['sheet', 'class', 'book'] as const
export type Preset = (typeof PRESETS)[number]
export const PER_PAGE = [1, 2, 4, 6] as const
export const ANSWERS_PER_PAGE = [1, 4, 6, 9] as const
export const ANSWER_PLACES = ['none', 'back', 'separate'] as const

/** The sheets that one maze is spread over. One by one is an ordinary page. */
export interface Poster {
  across: number
  down: number
}
export const MOST_SHEETS_A_SIDE = 20

/** Every word that is printed, so that a sheet can be in any language. */
export interface Words {
  title: string
  /** These two stand on a book's title page. */
  subtitle: string
  author: string
  instruction: string
  /** Stands before a puzzle's number, or around it where it holds `#`. */
  maze: string
  answers: string
  name: string
  date: string
  easy: string
  medium: string
  hard: string
  expert: string
}

export interface Shown {
  /** Only where there are several mazes. */
  numbers: boolean
  /** Without those, a small number under each maze, by which to find its answer. */
  keyNumbers: boolean
  level: boolean
  instruction: boolean
  nameAndDate: boolean
  pageNumbers: boolean
  titlePage: boolean
}

/** How a document goes on paper. It is saved with the document, as JSON. */
export interface Layout {
  /** A book has mirrored margins, and is checked against KDP's rules. */
  preset: Preset
  paper: PaperName | PaperSize
  landscape: boolean
  /** Only for showing lengths. */
  unit: 'mm' | 'in'
  /** In a book, `right` is the outside margin, and the inside one follows from it and the page count. */
  marginsMm: { top: number; right: number; bottom: number; left: number }
  perPage: (typeof PER_PAGE)[number]
  poster: Poster
  answers: (typeof ANSWER_PLACES)[number]
  answersPerPage: (typeof ANSWERS_PER_PAGE)[number]
  /** Leaves the back of each puzzle page empty, so that a marker cannot bleed into the next. */
  blankBacks: boolean
  show: Shown
  words: Words
  look: Look
}

type PresetSettings = Pick<Layout, 'perPage' | 'poster' | 'answers' | 'answersPerPage' | 'blankBacks' | 'show'>

function presetSettings(preset: Preset): PresetSettings {
  const isBook = preset === 'book'
  return {
    perPage: 1,
    poster: { across: 1, down: 1 },
    answers: preset === 'sheet' ? 'none' : 'back',
    answersPerPage: ({ sheet: 1, class: 6, book: 4 } as const)[preset],
    blankBacks: false,
    show: {
      numbers: true,
      keyNumbers: true,
      level: preset !== 'sheet',
      instruction: !isBook,
      nameAndDate: preset === 'class',
      pageNumbers: isBook,
      titlePage: isBook,
    },
  }
}

/** Keeps the paper, the margins, the words and the look. */
export const withPreset = (layout: Layout, preset: Preset): Layout => ({ ...layout, preset, ...presetSettings(preset) })

export function wantsLandscape(maze: Maze): boolean {
  const { width, height } = gridOf(maze).geometry
  return width > height && maze.look?.turnsPage === true
}

/** For one maze out of many: a loose sheet, which is no part of the book or the set. */
export const excerptLayout = (layout: Layout, maze: Maze): Layout => ({
  ...layout,
  preset: 'sheet',
  landscape: layout.landscape || wantsLandscape(maze),
  perPage: 1,
  answersPerPage: 1,
  blankBacks: false,
  show: { ...layout.show, titlePage: false, pageNumbers: false },
})

export function defaultLayout(locale: string): Layout {
  const isLetter = usesLetterPaper(locale)
  const margin = isLetter ? 15.24 : 15
  return {
    preset: 'sheet',
    paper: isLetter ? 'letter' : 'a4',
    landscape: false,
    unit: isLetter ? 'in' : 'mm',
    marginsMm: { top: margin, right: margin, bottom: margin, left: margin },
    ...presetSettings('sheet'),
    words: {
      title: '',
      subtitle: '',
      author: '',
      instruction: 'Find the way from the start to the end.',
      maze: 'Maze',
      answers: 'Answers',
      name: 'Name',
      date: 'Date',
      easy: 'Easy',
      medium: 'Medium',
      hard: 'Hard',
      expert: 'Expert',
    },
    look: defaultLook(),
  }
}
