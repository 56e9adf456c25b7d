<script setup lang="ts">
import { DRAWING_LINE_WIDTH } from '@shared/figure/gallery/drawings'
import type { Subject } from '@shared/figure/gallery/subjects'

defineProps<{ subject: Subject; group: string; isChosen: boolean }>()
defineEmits<{ choose: [] }>()
</script>

<template>
  <label :title="subject.name">
    <input
      type="radio"
      class="cover"
      :name="group"
      :aria-label="subject.name"
      :checked="isChosen"
      @change="$emit('choose')"
    />
    <span v-if="typeof subject.art === 'string'" aria-hidden="true">{{ subject.art }}</span>
    <svg v-else viewBox="-2 -2 104 104" :stroke-width="DRAWING_LINE_WIDTH" aria-hidden="true">
      <path v-for="layer in subject.art.layers" :key="layer" :d="layer" />
      <path :d="subject.art.lines" fill="none" />
      <path :d="subject.art.patches" fill="currentColor" stroke="none" />
    </svg>
  </label>
</template>

<style scoped>
/* Dark on light in both themes, as it prints: a negative has white eyes. */
label {
  --paper: light-dark(#f6f7f9, #d5d7de);
  position: relative;
  display: grid;
  place-content: center;
  height: 54px;
  border-radius: var(--radius);
  background: var(--paper);
  color: #1b1d24;
  contain: strict;
  content-visibility: auto;
}

label:hover,
label:has(:checked) {
  --paper: light-dark(#ecebfe, #ffffff);
}

label:has(:checked) {
  box-shadow: 0 0 0 2px var(--accent);
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent-text);
  outline-offset: 2px;
}

span {
  font: 37px / 1 Gallery;
  font-variant-emoji: text;
}

svg {
  width: 43px;
  fill: var(--paper);
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
