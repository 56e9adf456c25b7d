<script setup lang="ts">
import { computed } from 'vue'
import { formatCount } from '@shared/limits'
import { hasStartAndEnd } from '@shared/maze/maze'
import { SOLVER_NAMES, SOLVERS, type SolverName } from '@shared/solve/solvers'
import { hideRoute, watchSolver } from '../commands/solve'
import { useDocument } from '../stores/document'
import { usePlayback } from '../stores/playback'
import { useSolution } from '../stores/solution'
import CommandButton from './kit/CommandButton.vue'
import PlaybackControls from './PlaybackControls.vue'

const doc = useDocument()
const solution = useSolution()
const playback = usePlayback()

const outcome = computed((): string => {
  const { answer } = solution
  if (!hasStartAndEnd(doc.maze)) return 'It needs a start and an end'
  if (solution.error) return solution.error
  if (!answer || !playback.isAtEnd) return 'Solving…'
  if (answer.route) return `${formatCount(answer.route.length - 1)} ${answer.route.length === 2 ? 'step' : 'steps'}`
  return answer.outcome === 'no-route' ? 'No route. The start reaches only the shaded part.' : (answer.reason ?? '')
})

function labelOf(name: SolverName): string {
  const total = solution.mode === 'watched' ? playback.totals[name] : undefined
  return total === undefined ? SOLVERS[name].label : `${SOLVERS[name].label} (${formatCount(total)} cells)`
}
</script>

<template>
  <section v-if="solution.mode !== 'hidden'" class="floating" aria-label="Route">
    <PlaybackControls v-if="solution.mode === 'watched'" />
    <div class="row">
      <select v-model="solution.solver" aria-label="Method" :title="SOLVERS[solution.solver].description">
        <option v-for="name in SOLVER_NAMES" :key="name" :value="name">{{ labelOf(name) }}</option>
      </select>
      <p class="spacer" data-testid="outcome">{{ outcome }}</p>
      <progress
        v-if="solution.progress !== null && solution.isRunning"
        aria-label="Solving"
        :value="solution.progress"
      />
      <CommandButton :command="watchSolver" class="quiet">Watch</CommandButton>
      <CommandButton :command="hideRoute" class="quiet">{{
        solution.progress !== null && solution.isRunning ? 'Cancel' : 'Hide'
      }}</CommandButton>
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: var(--space-1);
  max-width: min(100%, 640px);
  padding: 6px;
}

select {
  flex: none;
  width: auto;
}

p {
  min-width: 72px;
  font-variant-numeric: tabular-nums;
}
</style>
