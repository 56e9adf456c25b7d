<script setup lang="ts">
import { CircleCheck, CircleDashed, CircleX, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { wordLevel, wordVerdict } from '@shared/analyze/verdict'
import { NO_CELL } from '@shared/maze/cell'
import { describePosition } from '../canvas/describe-cell'
import { isEnabled } from '../commands/command'
import { REPAIR_COMMANDS } from '../commands/repair'
import { fit, help, zoomIn, zoomOut } from '../commands/view'
import { useAnalysis } from '../stores/analysis'
import { useDocument } from '../stores/document'
import { useViewport } from '../stores/viewport'
import { useEditor } from '../tools/editor'
import CommandButton from './kit/CommandButton.vue'

const ICONS = { one: CircleCheck, several: TriangleAlert, none: CircleX, unknown: CircleDashed }

const doc = useDocument()
const analysis = useAnalysis()
const editor = useEditor()
const viewport = useViewport()

const solutions = computed(() => analysis.shown?.solutions ?? 'unknown')
const verdict = computed(() => {
  const level = analysis.shown && wordLevel(analysis.shown)
  return analysis.error ?? wordVerdict(doc.maze, analysis.shown) + (level ? ` · ${level}` : '')
})
const position = computed(() => (editor.pointedCell === NO_CELL ? '' : describePosition(doc.maze, editor.pointedCell)))
</script>

<template>
  <footer class="row">
    <component :is="ICONS[solutions]" :class="solutions" />
    <p role="status">{{ verdict }}</p>
    <button v-if="analysis.error" type="button" class="button small" @click="analysis.retry">Try again</button>
    <CommandButton v-for="command in REPAIR_COMMANDS.filter(isEnabled)" :key="command.id" :command class="small" />
    <span class="spacer hint position">{{ position }}</span>
    <div class="zoom">
      <CommandButton :command="zoomOut" class="quiet small" icon />
      <CommandButton :command="fit" class="quiet small percent">{{ viewport.percent }} %</CommandButton>
      <CommandButton :command="zoomIn" class="quiet small" icon />
    </div>
    <CommandButton :command="help" class="quiet small" icon />
  </footer>
</template>

<style scoped>
footer {
  min-width: 0;
  height: 38px;
  padding-inline: var(--space-4) var(--space-2);
  border-top: 1px solid var(--line);
  white-space: nowrap;
}

p {
  margin-right: var(--space-2);
  overflow: hidden;
  font-weight: 600;
  text-overflow: ellipsis;
}

.one {
  color: var(--good);
}

.several {
  color: var(--warning);
}

.none {
  color: var(--danger);
}

.position {
  overflow: hidden;
  text-align: right;
}

.zoom {
  display: flex;
}

.percent {
  width: 58px;
}
</style>
