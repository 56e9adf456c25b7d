import { Hand } from '@lucide/vue'
import type { Tool } from './tool'

/** The canvas itself moves the view while this is chosen, as it does for Space. */
export const pan: Tool = {
  label: 'Pan',
  key: 'H',
  icon: Hand,
  hint: 'Drag to move the view. With any tool, hold Space or use the middle button.',
  hover: 'nothing',
  begin: () => ({}),
}
