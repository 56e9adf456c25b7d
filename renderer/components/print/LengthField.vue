<script setup lang="ts">
import { computed } from 'vue'
import type { Layout } from '@shared/document/layout'
import { MM_PER_INCH } from '@shared/draw/paper'
import NumberField from '../kit/NumberField.vue'

const props = defineProps<{
  label: string
  unit: Layout['unit']
  leastMm: number
  mostMm: number
  disabled?: boolean
}>()
const mm = defineModel<number>({ required: true })

const mmPerUnit = computed(() => (props.unit === 'in' ? MM_PER_INCH : 1))
const inUnits = (length: number, round = Math.round): number => {
  const steps = props.unit === 'in' ? 1000 : 100
  return round((length / mmPerUnit.value) * steps) / steps
}
const shown = computed({ get: () => inUnits(mm.value), set: (length) => (mm.value = length * mmPerUnit.value) })
</script>

<template>
  <NumberField
    v-model="shown"
    :label
    :min="inUnits(leastMm, Math.ceil)"
    :max="inUnits(mostMm, Math.floor)"
    step="any"
    :disabled
  />
</template>
