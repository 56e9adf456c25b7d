<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue'
import { ref } from 'vue'
import type { Problem } from '@shared/pages/check'
import type { Puzzle } from '@shared/pages/puzzle'
import { changeLayout } from './use-layout'

defineProps<{ problems: Problem[] }>()
const emit = defineEmits<{ goTo: [puzzle: Puzzle] }>()

const NAMED_AT_FIRST = 8
const NAMED_NEXT = 100
const named = ref(NAMED_AT_FIRST)
</script>

<template>
  <section v-show="problems.length > 0" aria-label="Check" aria-live="polite" tabindex="0">
    <div v-for="{ text, puzzles, isFatal, poster } in problems" :key="text" class="callout" :class="{ error: isFatal }">
      <component :is="isFatal ? CircleAlert : TriangleAlert" />
      <p>
        {{ text }}
        <button v-if="poster" type="button" @click="changeLayout({ poster })">
          Make a poster of {{ poster.across }} × {{ poster.down }} sheets
        </button>
        <button
          v-for="puzzle in puzzles.slice(0, named)"
          :key="puzzle.number ?? 0"
          type="button"
          @click="emit('goTo', puzzle)"
        >
          {{ puzzle.number === null ? 'Go to the maze' : `Maze ${puzzle.number}` }}
        </button>
        <button v-if="puzzles.length > named" type="button" @click="named += NAMED_NEXT">
          {{ puzzles.length - named }} more
        </button>
      </p>
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  flex: none;
  gap: var(--space-1);
  max-height: 35%;
  padding: var(--space-2);
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
  outline-offset: -2px;
}

.callout {
  display: flex;
  gap: var(--space-2);
  padding-block: var(--space-1);
  line-height: 24px;
}

svg {
  margin-top: var(--space-1);
}

button {
  padding-inline: var(--space-1);
  border-radius: var(--radius);
  font-weight: 600;
  text-decoration: underline;
  cursor: pointer;
}
</style>
