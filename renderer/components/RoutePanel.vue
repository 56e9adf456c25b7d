<script setup lang="ts">
import { computed } from 'vue'
import { counted, formatCount } from '@shared/base/counts'
import { hasStartAndEnd } from '@shared/maze/maze'
import { SOLVER_NAMES, SOLVERS, VISIT_WORDS, type SolverName } from '@shared/solve/solvers'
import { hideRoute, watchSolver } from '../commands/solve'
import { useAnalysis } from '../stores/analysis'
import { useDocument } from '../stores/document'
import { usePlayback } from '../stores/playback'
import { useSolution } from '../stores/solution'
import CommandButton from './kit/CommandButton.vue'
import PlaybackControls from './PlaybackControls.vue'

const doc = useDocument()
const analysis = useAnalysis()
const solution = useSolution()
const playback = usePlayback()

const outcome = computed((): string => {
  const { answer } = solution
  if (!hasStartAndEnd(doc.maze)) return 'It needs a start and an end'
  if (solution.error) return solution.error
  if (!answer || playback.isPlaying) return 'Solving…'
  if (!playback.isAtEnd) return 'Paused'
  if (answer.route) return counted(answer.route.length - 1, 'step')
  if (answer.outcome !== 'no-route') return answer.reason ?? ''
  // What Analysis lights up, or a watched solver visits, takes the place of that shading.
  return analysis.highlight || playback.recording ? 'No route.' : 'No route. The start reaches only the shaded part.'
})

const isLong = computed(() => solution.isRunning && solution.progress !== null)

function labelOf(name: SolverName): string {
  const total = solution.mode === 'watched' ? playback.totals[name] : undefined
  const { label, visit } = SOLVERS[name]
  return total === undefined ? label : `${label} (${formatCount(total)} ${VISIT_WORDS[visit]})`
}
</script>

<template>
  <section v-if="solution.mode !== 'hidden'" aria-label="Route">
    <div class="row">
      <h2 class="spacer">Route</h2>
      <CommandButton :command="watchSolver" class="quiet small">Watch</CommandButton>
      <CommandButton :command="hideRoute" class="quiet small">{{ isLong ? 'Cancel' : 'Hide' }}</CommandButton>
    </div>
    <select v-model="solution.solver" aria-label="Method" :title="SOLVERS[solution.solver].description">
      <option v-for="name in SOLVER_NAMES" :key="name" :value="name">{{ labelOf(name) }}</option>
    </select>
    <PlaybackControls v-if="solution.mode === 'watched'" />
    <p aria-live="polite" data-testid="outcome">{{ outcome }}</p>
    <progress v-if="isLong" aria-label="Solving" :value="solution.progress ?? 0" />
    <p v-if="solution.mode === 'watched'" class="hint">
      {{ SOLVERS[solution.solver].description }}
      {{ SOLVERS[solution.solver].visit === 'search' ? 'Yellow cells wait their turn.' : '' }}
    </p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) var(--space-1);
  padding: var(--space-2);
  border-radius: var(--radius-large);
  background: var(--surface-sunken);
}

.row {
  gap: 0;
}

h2,
p {
  padding-inline: var(--space-1);
}

h2 {
  font-size: inherit;
}

progress {
  width: 100%;
}
</style>
