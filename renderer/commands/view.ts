import { CircleHelp, Minus, Plus } from '@lucide/vue'
import { useDialogs } from '../stores/dialogs'
import { useViewport } from '../stores/viewport'
import type { Command } from './command'

const ZOOM_STEP = 1.4

export const zoomIn: Command = {
  id: 'view.in',
  label: 'Zoom In',
  shortcut: 'CmdOrCtrl+=',
  icon: Plus,
  run: () => useViewport().zoomBy(ZOOM_STEP),
}

export const zoomOut: Command = {
  id: 'view.out',
  label: 'Zoom Out',
  shortcut: 'CmdOrCtrl+-',
  icon: Minus,
  run: () => useViewport().zoomBy(1 / ZOOM_STEP),
}

export const fit: Command = {
  id: 'view.fit',
  label: 'Fit in Window',
  shortcut: 'CmdOrCtrl+0',
  run: () => useViewport().fit(),
}

export const help: Command = {
  id: 'view.help',
  label: 'Help and Keys',
  shortcut: '?',
  otherShortcut: 'F1',
  icon: CircleHelp,
  run: () => useDialogs().show('help'),
}
