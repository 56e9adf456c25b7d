import { InputError } from '../base/input-error'
import { messageOf } from '../base/result'
import type { Words } from '../document/layout'
import { numberSuffix } from './numbering'
import type { Page } from './page'
import { composePicture, type PictureOptions, type PictureSize, type Subject } from './picture'
import type { Plan } from './plan'
import type { Typesetter } from './text'

/** What goes into one file of a format that is drawn. */
export interface Drawing {
  pages: Page[]
  title: string
  author?: string
  /** Set for one that is made of pixels. */
  dpi?: number
  /** It goes between the file's name and its extension, and is empty for the only file or the main one. */
  suffix: string
}

export function drawingsOfPlan(
  { pages, answerPages }: Plan,
  { title, author }: Pick<Words, 'title' | 'author'>,
): Drawing[] {
  const main = { pages, title, author, suffix: '' }
  return answerPages.length > 0 ? [main, { ...main, pages: answerPages, suffix: '-answers' }] : [main]
}

/** For each file of a maze, whether it shows the answer. */
export const PICTURE_VERSIONS = { without: [false], with: [true], both: [false, true] }

export interface PictureChoices extends Pick<PictureOptions, 'look' | 'isTransparent'> {
  answers: keyof typeof PICTURE_VERSIONS
  showsTitle: boolean
  sizeOf(subject: Subject): PictureSize
  titleOf(subject: Subject): string
}

export function drawingsOfPictures(subjects: Subject[], choices: PictureChoices, typesetter: Typesetter): Drawing[] {
  const { look, isTransparent, answers, showsTitle } = choices
  return subjects.flatMap((subject, index) => {
    const size = choices.sizeOf(subject)
    const title = choices.titleOf(subject)
    const options = { ...size, look, isTransparent, title: showsTitle ? title : '' }
    try {
      return PICTURE_VERSIONS[answers].map((withAnswer) => ({
        pages: [composePicture(subject, { ...options, withAnswer }, typesetter)],
        title,
        dpi: size.dpi,
        suffix: numberSuffix(index, subjects.length) + (withAnswer ? '-answer' : ''),
      }))
    } catch (failure) {
      throw subjects.length > 1 ? new InputError(`Maze ${index + 1}: ${messageOf(failure)}`) : failure
    }
  })
}
