<script setup lang="ts">
import { ref, watch } from 'vue'
import FormField from './FormField.vue'

const { step = 1 } = defineProps<{
  label: string
  min: number
  max: number
  step?: number | 'any'
  disabled?: boolean
}>()
/** Only ever gets a valid number. While the text is not one, its form cannot be submitted. */
const model = defineModel<number>({ required: true })

const text = ref(String(model.value))
watch(model, (value) => Number(text.value) !== value && (text.value = String(value)))

function onInput(event: Event): void {
  const input = event.target as HTMLInputElement
  text.value = input.value
  if (input.validity.valid) model.value = input.valueAsNumber
}
</script>

<template>
  <FormField :label>
    <input type="number" required :value="text" :min :max :step :disabled @input="onInput" />
  </FormField>
</template>
