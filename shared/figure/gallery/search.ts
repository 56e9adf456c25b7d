import leven from 'leven'
import { graphemesOf } from '../../base/graphemes'
import { isEmoji, withoutTone } from '../emoji'
import { SUBJECTS, type Subject } from './subjects'

const MOST_SUGGESTIONS = 3

/** Without case, accents, hyphens or spaces, so that “T-Rex” is “t rex”. */
const plain = (words: string): string =>
  words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

const singulars = (word: string): string[] => [
  word,
  word.replace(/s$/, ''),
  word.replace(/es$/, ''),
  word.replace(/ies$/, 'y'),
]
const termsOf = ({ name, words }: Subject): string[] => [name, ...words]

function subjectOfEmoji(asked: string): Subject | undefined {
  const [first, ...others] = graphemesOf(asked.trim())
  if (!first || others.length > 0 || !isEmoji(first)) return undefined
  const art = withoutTone(first)
  return (
    SUBJECTS.find((subject) => subject.art === art || subject.words.includes(art)) ?? {
      art,
      name: art,
      words: [],
      theme: 'Emoji',
    }
  )
}

/** Exact names, exact other words, then the starts of either, then themes. */
function rankOf(subject: Subject, typed: string): number {
  const forms = singulars(typed).filter(Boolean)
  const starts = (term: string): boolean => [term, ...term.split(/[ -]/)].some((word) => plain(word).startsWith(typed))
  return [
    forms.includes(plain(subject.name)),
    subject.words.some((word) => forms.includes(plain(word))),
    starts(subject.name),
    subject.words.some(starts),
    starts(subject.theme),
  ].indexOf(true)
}
const EXACT_RANKS = 2

function ranked(typed: string): { subject: Subject; rank: number }[] {
  if (!plain(typed)) return []
  return SUBJECTS.map((subject) => ({ subject, rank: rankOf(subject, plain(typed)) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
}

/** The subject that a name, another word for it or an emoji stands for. An emoji need not be in the gallery. */
export const subjectFor = (asked: string): Subject | undefined =>
  subjectOfEmoji(asked) ?? ranked(asked).find(({ rank }) => rank < EXACT_RANKS)?.subject

/** What half-typed words may mean, the likeliest first. */
export function searchSubjects(typed: string): Subject[] {
  const emoji = subjectOfEmoji(typed)
  if (emoji) return [emoji]
  // “A big red bus” is found by its last word that means something.
  const phrases = [
    typed,
    ...typed
      .split(/\s+/)
      .filter(({ length }) => length > 2)
      .reverse(),
  ]
  const found = phrases.map(ranked).find(({ length }) => length > 0)
  return found?.map(({ subject }) => subject) ?? speltLike(plain(typed))
}

function speltLike(typed: string): Subject[] {
  const mostSlips = Math.min(3, Math.floor(typed.length / 3))
  const slipsTo = (subject: Subject): number =>
    Math.min(...termsOf(subject).map((term) => leven(plain(term), typed, { maxDistance: mostSlips + 1 })))
  const near = SUBJECTS.map((subject) => ({ subject, slips: slipsTo(subject) }))
  const fewest = Math.min(mostSlips, ...near.map(({ slips }) => slips))
  return typed ? near.filter(({ slips }) => slips === fewest).map(({ subject }) => subject) : []
}

export const suggestionsFor = (asked: string): Subject[] => searchSubjects(asked).slice(0, MOST_SUGGESTIONS)
