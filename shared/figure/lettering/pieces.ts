import { graphemesOf } from '../../base/graphemes'

export const MOST_CHARACTERS = 40
/** The size of type, in a region's units. */
export const EM = 100
/** A longer word breaks, as its letters would be too fine for a maze. */
const MOST_IN_A_WORD = 12

/** Scripts whose letters stand apart. The others join or reorder theirs, so a run of them is drawn whole. */
const STANDS_APART =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Hebrew}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}\P{L}]/u

/** Pieces in writing order, each a letter or a joined run. A line may end after any word. */
export interface Word {
  pieces: string[]
  hasSpaceBefore: boolean
}

export const tidied = (text: string): string =>
  text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

export const wordsOf = (text: string): Word[] =>
  tidied(text)
    .split(' ')
    .flatMap((spaced) =>
      spaced
        .split(/(?<=-)/)
        .flatMap((part) => shortened(piecesOf(part)))
        .map((pieces, at) => ({ pieces, hasSpaceBefore: at === 0 })),
    )

function piecesOf(word: string): string[] {
  const pieces: string[] = []
  for (const letter of graphemesOf(word)) {
    if (/^\p{Default_Ignorable_Code_Point}+$/u.test(letter)) continue
    const last = pieces.at(-1)
    if (last && !STANDS_APART.test(last) && !STANDS_APART.test(letter)) pieces[pieces.length - 1] += letter
    else pieces.push(letter)
  }
  return pieces
}

function shortened(pieces: string[]): string[][] {
  const count = Math.ceil(pieces.length / MOST_IN_A_WORD)
  const cut = (at: number): number => Math.round((at * pieces.length) / count)
  return Array.from({ length: count }, (_, at) => pieces.slice(cut(at), cut(at + 1)))
}
