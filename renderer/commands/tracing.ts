import { useTracing } from '../stores/tracing'
import type { Command } from './command'

const hasPicture = (): boolean => useTracing().picture !== null

export const TRACING_COMMANDS: Command[] = [
  { id: 'tracing.choose', label: 'Choose Picture to Trace…', run: () => useTracing().choose() },
  {
    id: 'tracing.show',
    label: 'Show Picture to Trace',
    isEnabled: hasPicture,
    isChecked: () => useTracing().isShown,
    run: () => (useTracing().isShown = !useTracing().isShown),
  },
  { id: 'tracing.remove', label: 'Remove Picture to Trace', isEnabled: hasPicture, run: () => useTracing().remove() },
]
