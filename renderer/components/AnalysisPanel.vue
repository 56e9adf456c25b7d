<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed } from 'vue'
import type { HighlightKind } from '@shared/analyze/highlight'
import { counted, formatCount } from '@shared/base/counts'
import { HEAT } from '../composables/use-scene'
import { useAnalysis } from '../stores/analysis'

const MEASURES = [
  {
    name: 'score',
    label: 'Score',
    meaning: 'The rooms that a pencil can expect to travel, wrong ways in and out again',
  },
  { name: 'waste', label: 'Wasted rooms', meaning: 'The rooms that a pencil can expect to trace off the route' },
  { name: 'costlyTurns', label: 'Costly turns', meaning: 'The wrong turns to expect that waste half a side or more' },
] as const
const ROWS: { kind: HighlightKind; label: string; meaning: string }[] = [
  { kind: 'traps', label: 'Traps', meaning: 'Where a solver will go wrong: the darker, the likelier' },
  {
    kind: 'decisions',
    label: 'Decisions',
    meaning: 'Forks on the route whose wrong branch is too deep to see through',
  },
  { kind: 'deadEnds', label: 'Dead ends', meaning: 'Cells with one way out' },
  { kind: 'loops', label: 'Loops', meaning: 'Ways that lead round in a circle' },
  { kind: 'unreachable', label: 'Sealed-off cells', meaning: 'Floor that cannot be reached from the start' },
  { kind: 'distance', label: 'Distance from start', meaning: 'A heat map: the darker, the farther' },
]

const analysis = useAnalysis()
const legend = computed(() => {
  if (analysis.highlight === 'traps') return { from: 'Unlikely', to: 'Likely' }
  return analysis.farthest === null ? null : { from: 'Start', to: counted(analysis.farthest, 'step') }
})
const format = (count?: number | null): string => (typeof count === 'number' ? formatCount(count) : '–')
</script>

<template>
  <div class="rows">
    <p v-for="{ name, label, meaning } in MEASURES" :key="name" class="row" :title="`${meaning}, by our model`">
      {{ label }}<span class="spacer" /><b>{{ format(analysis.shown?.[name]) }}</b>
    </p>
    <button
      v-for="{ kind, label, meaning } in ROWS"
      :key="kind"
      type="button"
      class="button quiet"
      :title="`${meaning}. Click to show on the maze.`"
      :aria-pressed="analysis.highlight === kind"
      @click="analysis.highlight = analysis.highlight === kind ? null : kind"
    >
      {{ label }}<span class="spacer" />
      <b v-if="kind !== 'distance' && kind !== 'traps'">{{ format(analysis.shown?.[kind]) }}</b>
      <Eye />
    </button>
  </div>
  <p v-if="legend" class="row hint">
    {{ legend.from }}<span class="spacer heat" :style="{ background: `linear-gradient(to right, ${HEAT.join()})` }" />{{
      legend.to
    }}
  </p>
</template>

<style scoped>
.rows {
  --control-height: 28px;
  display: grid;
  margin-inline: calc(-1 * var(--space-2));
}

.rows p {
  height: var(--control-height);
  padding-inline: 9px 31px;
}

[aria-pressed='false'] svg {
  color: var(--line-strong);
}

.button:hover svg {
  color: inherit;
}

.heat {
  height: 8px;
  border-radius: 4px;
  box-shadow: 0 0 0 1px var(--line);
}
</style>
