<script setup lang="ts">
import { computed } from 'vue'
import { isEnabled } from '../commands/command'
import { deleteSelection } from '../commands/edit'
import { discardRoute, growMaze, regenerateRest, regenerateSelection } from '../commands/grow'
import { fillWalls, TURNS } from '../commands/reshape'
import { useAnalysis } from '../stores/analysis'
import { useDraftRoute } from '../stores/draft-route'
import { useFile } from '../stores/file'
import { useSelection } from '../stores/selection'
import { corridor } from '../tools/corridor'
import { useEditor } from '../tools/editor'
import { route } from '../tools/route'
import CommandButton from './kit/CommandButton.vue'

const editor = useEditor()
const selection = useSelection()
const draft = useDraftRoute()
const [file, analysis] = [useFile(), useAnalysis()]
/** The first maze, or open ground: filling it with walls wipes nobody's work. */
const hasNothingToLose = computed(() => {
  const { deadEnds = 0, loops = 0 } = analysis.shown ?? {}
  // Blank triangles have a dead end in each corner.
  return file.isPristine || (deadEnds <= 4 && loops > deadEnds)
})
const selectionIcons = computed(() => [...TURNS, deleteSelection].filter(isEnabled))
</script>

<!-- Above the maze: what the tool does, and what can be done with its work. -->
<template>
  <div v-if="editor.tool === route && draft.cells.length > 1" class="floating row">
    <CommandButton :command="growMaze" class="primary small">Grow the maze around it</CommandButton>
    <CommandButton :command="discardRoute" class="quiet small">Start over</CommandButton>
  </div>
  <div v-else-if="selection.box && !editor.isStroking" class="floating row">
    <CommandButton :command="regenerateSelection" class="quiet small">Regenerate this</CommandButton>
    <CommandButton :command="regenerateRest" class="quiet small">Regenerate the rest</CommandButton>
    <CommandButton v-for="command in selectionIcons" :key="command.id" :command class="quiet small" icon />
  </div>
  <div v-else-if="editor.tool === corridor && hasNothingToLose" class="floating row">
    <span class="hint">{{ editor.tool.hint }}</span>
    <CommandButton :command="fillWalls" class="small">Fill with walls first</CommandButton>
  </div>
  <p v-else class="hint">{{ editor.tool.hint }}</p>
</template>

<style scoped>
.floating {
  gap: var(--space-1);
  padding: var(--space-1);
}

.hint {
  padding: 6px var(--space-2);
  border-radius: var(--radius);
}

p {
  background: var(--surface-sunken);
}

.floating .hint {
  padding-block: 0;
}
</style>
