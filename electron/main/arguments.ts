import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const isSwitch = (word: string): boolean => word.startsWith('-')
const isCommandFlag = (word: string): boolean => ['--help', '-h', '--version', '-V'].includes(word)

/** Without the program's name and, under plain Electron, the app's own folder. */
export function ownArguments([, ...words]: string[], isUnpackaged: boolean): string[] {
  return isUnpackaged
    ? words.toSpliced(
        words.findIndex((word) => !isSwitch(word)),
        1,
      )
    : words
}

/**
 * What is meant for the command: all from the first word on, if that is a bare one. Switches before it are Chromium's.
 * A desktop hands over whole paths, so its files always reach the window, which can show what is wrong with them.
 */
export function commandWords(words: string[]): string[] | null {
  const first = words.findIndex((word) => !isSwitch(word) || isCommandFlag(word))
  return first >= 0 && /^[\w-]+$/.test(words[first]) ? words.slice(first) : null
}

export const fileArguments = (words: string[]): string[] =>
  words
    .filter((word) => !isSwitch(word))
    .map((word) => (word.startsWith('file://') ? fileURLToPath(word) : resolve(word)))
