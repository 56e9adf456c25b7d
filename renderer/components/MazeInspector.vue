<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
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
import { describeSize, shapeOf } from '@shared/maze/shapes/list'

const LookPanel = defineAsyncComponent(() => import('./print/LookPanel.vue'))

const doc = useDocument()
const file = useFile()

const size = computed(() => describeSize(doc.maze, doc.maze.style === 'blocks' ? 'blocks' : shapeOf(doc.maze).noun))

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
