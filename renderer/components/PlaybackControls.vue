<script setup lang="ts">
import { Pause, Play, StepBack, StepForward } from '@lucide/vue'
import { formatCount } from '@shared/base/counts'
import { SOLVERS, VISIT_WORDS } from '@shared/solve/solvers'
import { SPEEDS, usePlayback } from '../stores/playback'
import { useSolution } from '../stores/solution'

const playback = usePlayback()
const solution = useSolution()
</script>

<template>
  <div class="row controls">
    <button
      type="button"
      class="button quiet icon"
      aria-label="Step back"
      title="Step back"
      @click="playback.seek(playback.position - 1)"
    >
      <StepBack />
    </button>
    <button
      type="button"
      class="button quiet icon"
      :aria-label="playback.isPlaying ? 'Pause' : 'Play'"
      @click="playback.isPlaying ? playback.pause() : playback.play()"
    >
      <component :is="playback.isPlaying ? Pause : Play" />
    </button>
    <button
      type="button"
      class="button quiet icon"
      aria-label="Step forward"
      title="Step forward"
      @click="playback.seek(playback.position + 1)"
    >
      <StepForward />
    </button>
    <span class="spacer" />
    <select v-model="playback.speed" aria-label="Speed">
      <option v-for="speed in SPEEDS" :key="speed" :value="speed">{{ speed }}×</option>
    </select>
  </div>
  <div class="row">
    <input
      type="range"
      aria-label="Position"
      :max="playback.length"
      :value="playback.position"
      @input="playback.seek(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <span class="count" data-testid="visited">
      {{ formatCount(playback.visitedCount) }} {{ VISIT_WORDS[SOLVERS[solution.solver].visit] }}
    </span>
  </div>
</template>

<style scoped>
.controls {
  gap: 2px;
}

input {
  flex: 1;
  min-width: 0;
}

.count {
  min-width: 76px;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}

select {
  width: auto;
}
</style>
