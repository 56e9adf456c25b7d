<script setup lang="ts" generic="Value">
import type { Choice } from './choice'
import FormField from './FormField.vue'

defineProps<{ label: string; choices: readonly Choice<Value>[] }>()
const model = defineModel<Value>({ required: true })
</script>

<template>
  <FormField :label>
    <select v-model="model">
      <option v-for="choice in choices" :key="choice.label" :value="choice.value" :disabled="!!choice.whyNot">
        {{ choice.whyNot ? `${choice.label} (${choice.whyNot})` : choice.label }}
      </option>
    </select>
  </FormField>
</template>
