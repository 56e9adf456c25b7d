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
/** The value before the typing began. On the way to 9999, 999 is valid, and nobody asked for it. */
let beforeTyping = model.value
let isMistyped = false

watch(model, (value) => {
  if (Number(text.value) === value || (isMistyped && value === beforeTyping)) return
  text.value = String((beforeTyping = value))
  isMistyped = false
})

function onInput(event: Event): void {
  const input = event.target as HTMLInputElement
  text.value = input.value
  isMistyped = !input.validity.valid
  model.value = isMistyped ? beforeTyping : input.valueAsNumber
}
</script>

<template>
  <FormField :label>
    <input
      type="number"
      required
      :value="text"
      :min
      :max
      :step
      :disabled
      @input="onInput"
      @change="beforeTyping = model"
    />
  </FormField>
</template>
