<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import type { Choice } from './choice'

defineProps<{ label: string; choices: readonly Choice<Value>[] }>()
const model = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <fieldset>
    <legend class="hint">{{ label }}</legend>
    <div class="segments">
      <label v-for="choice in choices" :key="choice.label" :title="choice.whyNot ?? undefined">
        <input v-model="model" type="radio" class="cover" :name :value="choice.value" :disabled="!!choice.whyNot" />
        <component :is="choice.icon" v-if="choice.icon" />
        {{ choice.label }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  padding: 0 0 var(--space-1);
}

.segments {
  display: flex;
  gap: 2px;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
}

label {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  min-height: calc(var(--control-height) - 4px);
  padding: var(--space-1) 6px;
  border-radius: calc(var(--radius) - 2px);
  white-space: nowrap;
}

label:hover {
  background: var(--hover);
}

label:has(:checked) {
  background: var(--surface-raised);
  box-shadow: 0 0 0 1px var(--line-strong);
  color: var(--accent-text);
  font-weight: 600;
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent-text);
}

label:has(:disabled) {
  background: none;
  opacity: 0.45;
}
</style>
