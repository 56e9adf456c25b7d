import { isMac } from '../host/host'

const MAC_NAMES: Record<string, string> = { CmdOrCtrl: '⌘', Shift: '⇧', Alt: '⌥', Enter: '↩' }
const OTHER_NAMES: Record<string, string> = { CmdOrCtrl: 'Ctrl' }
const KEY_NAMES: Record<string, string> = {
  Escape: 'Esc',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  '=': '+',
  '-': '−',
}

export const describeShortcut = (shortcut: string): string =>
  shortcut
    .split('+')
    .map((part) => (isMac ? MAC_NAMES : OTHER_NAMES)[part] ?? KEY_NAMES[part] ?? part)
    .join(isMac ? '' : '+')

/** Keys that mean the same as another. */
const ALIASES: Record<string, string> = { '+': '=', Backspace: 'Delete' }

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+')
  const wanted = parts[parts.length - 1]
  // On a Cyrillic or Greek keyboard, a letter goes by its place.
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(event.key)
  const key = isOtherScript ? event.code.replace('Key', '') : (ALIASES[event.key] ?? event.key)
  // Which signs and digits need Shift differs from keyboard to keyboard.
  const mindsShift = /^[A-Z]/.test(wanted)
  const [commandKey, otherKey] = isMac ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey]
  return (
    key.toUpperCase() === wanted.toUpperCase() &&
    commandKey === parts.includes('CmdOrCtrl') &&
    !otherKey &&
    event.altKey === parts.includes('Alt') &&
    (!mindsShift || event.shiftKey === parts.includes('Shift'))
  )
}

export const isTextField = (element: EventTarget | null | undefined): boolean =>
  element instanceof HTMLElement && element.matches('textarea, input[type=text], input[type=number]')
