import { useEditor } from '../tools/editor'
import { TOOLS } from '../tools/tools'
import type { Command } from './command'

export const TOOL_COMMANDS: Command[][] = TOOLS.map((group) =>
  group.map((tool) => ({
    id: `tool.${tool.label.toLowerCase()}`,
    label: tool.label,
    shortcut: tool.key,
    icon: tool.icon,
    isChecked: () => useEditor().tool === tool,
    run: () => useEditor().choose(tool),
  })),
)
