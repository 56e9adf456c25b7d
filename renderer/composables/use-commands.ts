import { useActiveElement, useEventListener } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { Menu } from '@shared/engine/host'
import { isEnabled, runCommand, type Command } from '../commands/command'
import { redo, selectAll, undo } from '../commands/edit'
import { COMMANDS, MENUS } from '../commands/menus'
import { isTextField, matchesShortcut } from '../commands/shortcuts'
import { ask, onHostEvent } from '../host/host'
import { useDialogs } from '../stores/dialogs'
import { useFile } from '../stores/file'

/** What these do to the text in a field. */
const TEXT_ACTIONS = new Map<Command, string>([
  [undo, 'undo'],
  [redo, 'redo'],
  [selectAll, 'selectAll'],
])

/** Connects the list of commands to the keyboard and to the host's menu bar. */
export function useCommands(): void {
  const dialogs = useDialogs()
  const file = useFile()
  const focused = useActiveElement()
  // Outside a dialog, what is typed is a step of the document's own history.
  const isForText = (command: Command): boolean =>
    isTextField(focused.value) && (dialogs.current ? TEXT_ACTIONS.has(command) : command === selectAll)
  const isBlocked = (): boolean => dialogs.current !== null || !file.isReady

  useEventListener('keydown', (event) => {
    if (event.defaultPrevented || isBlocked()) return
    const command = COMMANDS.find(({ shortcut, otherShortcut }) =>
      [shortcut, otherShortcut].some((each) => each && matchesShortcut(event, each)),
    )
    const target = event.target as Element
    const takesKeys = isTextField(target) || target.closest('select, [role=menu]')
    if (!command || isForText(command) || (takesKeys && !event.ctrlKey && !event.metaKey)) return
    event.preventDefault()
    void runCommand(command)
  })

  onHostEvent('command', ({ id }) => {
    const command = COMMANDS.find((each) => each.id === id)
    if (command && isForText(command)) document.execCommand(TEXT_ACTIONS.get(command) as string)
    else if (command && !isBlocked()) void runCommand(command)
  })

  const menus = computed(() =>
    JSON.stringify(
      MENUS.map(({ label, entries }): Menu => ({
        label,
        entries: entries.map((entry) => {
          if (typeof entry === 'string') return { slot: entry }
          const enabled = isForText(entry) || (!isBlocked() && isEnabled(entry))
          return { id: entry.id, label: entry.label, shortcut: entry.shortcut, enabled, checked: entry.isChecked?.() }
        }),
      })),
    ),
  )
  // As text, so that the native menu is rebuilt only when it would differ.
  watch(menus, (text) => ask('setMenus', JSON.parse(text)), { immediate: true })
}
