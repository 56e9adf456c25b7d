import type { Component } from 'vue'
import { useNotices } from '../stores/notices'

/** One thing that the user can do. The menus, buttons, keys and help sheet are all made from these. */
export interface Command {
  id: string
  label: string
  /** As Electron writes accelerators: `CmdOrCtrl+Shift+S`, `W`, `Delete`. */
  shortcut?: string
  /** Works too, but is not shown. */
  otherShortcut?: string
  icon?: Component
  isEnabled?(): boolean
  isChecked?(): boolean
  /** What it throws is shown to the user. */
  run(): unknown
}

export const isEnabled = (command: Command): boolean => command.isEnabled?.() ?? true

export async function runCommand(command: Command): Promise<void> {
  if (isEnabled(command)) await reportingFailure(() => command.run())
}

/** Runs something that the user asked for. The last message makes way, and a failure becomes the next. */
export async function reportingFailure(action: () => unknown): Promise<void> {
  const notices = useNotices()
  notices.dismiss()
  try {
    await action()
  } catch (error) {
    notices.fail(error)
  }
}
