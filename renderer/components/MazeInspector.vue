<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { formatCount } from '@shared/counts'
import { exportData } from '../commands/file'
import { rollAgain } from '../commands/generate'
import { exportPicture, print } from '../commands/output'
import { resize } from '../commands/reshape'
import { useDocument } from '../stores/document'
import { useFile } from '../stores/file'
import AnalysisPanel from './AnalysisPanel.vue'
import CommandButton from './kit/CommandButton.vue'
import FoldSection from './kit/FoldSection.vue'
import FormField from './kit/FormField.vue'
import RoutePanel from './RoutePanel.vue'

const LookPanel = defineAsyncComponent(() => import('./print/LookPanel.vue'))
const CELL_NAMES = { square: 'squares', hex: 'hexagons', triangle: 'triangles' }

const doc = useDocument()
const file = useFile()

const size = computed(() => {
  const { shape, style, rows, cols } = doc.maze
  if (shape === 'circle') return `${formatCount(rows)} rings`
  return `${formatCount(rows)} × ${formatCount(cols)} ${style === 'blocks' ? 'blocks' : CELL_NAMES[shape]}`
})

const seeds = computed(() => {
  const { seed, setSeed } = doc.maze.recipe ?? {}
  return seed === undefined ? '' : `Seed ${seed}${setSeed === undefined ? '' : ` · set’s seed ${setSeed}`}`
})
</script>

<template>
  <aside class="stack" aria-label="This maze">
    <template v-if="file.isReady">
      <RoutePanel />
      <FormField label="Maze title">
        <input
          type="text"
          dir="auto"
          maxlength="500"
          :value="doc.maze.title"
          @input="doc.setTitle(($event.target as HTMLInputElement).value)"
        />
      </FormField>
      <p>{{ size }}</p>
      <p v-if="seeds" class="hint seeds">{{ seeds }}</p>
      <div class="columns">
        <CommandButton :command="resize" class="small" />
        <CommandButton :command="rollAgain" class="small" />
      </div>
      <FoldSection title="Analysis" open><AnalysisPanel /></FoldSection>
      <FoldSection title="Look"><LookPanel /></FoldSection>
      <FoldSection title="Export">
        <CommandButton :command="print">As a PDF…</CommandButton>
        <CommandButton :command="exportPicture">As a picture…</CommandButton>
        <CommandButton :command="exportData">For a game or program…</CommandButton>
      </FoldSection>
    </template>
  </aside>
</template>

<style scoped>
aside {
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  overflow-y: auto;
}

.seeds {
  margin-top: calc(-1 * var(--space-2));
  user-select: text;
}

.columns {
  margin-bottom: var(--space-2);
}
</style>
