<script setup lang="ts">
import { computed } from 'vue'
import { defaultLook, MARK_STYLES, WALL_WIDTHS, type Look, type MarkStyle } from '@shared/maze/look'
import { shapeOf } from '@shared/maze/shapes/list'
import { useDocument } from '../../stores/document'
import type { Choice } from '../kit/choice'
import FormField from '../kit/FormField.vue'
import SegmentedField from '../kit/SegmentedField.vue'
import SelectField from '../kit/SelectField.vue'
import StylePicker from './StylePicker.vue'
import { changeLayout, useLook } from './use-layout'

const MARKS = Object.entries(MARK_STYLES).map(([value, label]) => ({ value: value as MarkStyle, label }))
const COLOURS = {
  wallColour: 'Walls',
  floorColour: 'Floor',
  routeColour: 'Answer',
  startColour: 'Start',
  endColour: 'End',
} as const

const doc = useDocument()
const look = useLook()

const CORNERS: Choice<Look['corners']>[] = [
  { value: 'square', label: 'Square' },
  { value: 'round', label: 'Round' },
]
const hasCorners = computed(() => look.style === 'lines' && doc.mazes.some((maze) => shapeOf(maze).hasCorners))
const isDefault = computed(() =>
  Object.entries(defaultLook()).every(([key, value]) => doc.layout.look[key as keyof Look] === value),
)
</script>

<template>
  <StylePicker v-model="look.style" />
  <SelectField v-model="look.marks" label="Start and end" :choices="MARKS" />
  <FormField label="Wall thickness">
    <input
      v-model.number="look.wallWidth"
      type="range"
      :min="WALL_WIDTHS.least"
      :max="WALL_WIDTHS.most"
      step="0.02"
      :aria-valuetext="`${Math.round(100 * look.wallWidth)} % of a cell`"
    />
  </FormField>
  <SegmentedField v-if="hasCorners" v-model="look.corners" label="Corners" :choices="CORNERS" />
  <div class="colours">
    <FormField v-for="(label, key) in COLOURS" :key :label>
      <input v-model="look[key]" type="color" :aria-label="`${label} colour`" />
    </FormField>
    <button
      type="button"
      class="button quiet"
      aria-label="Reset the look"
      :disabled="isDefault"
      @click="changeLayout({ look: defaultLook() })"
    >
      Reset
    </button>
  </div>
</template>

<style scoped>
.colours {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  align-items: end;
  gap: var(--space-2);
}
</style>
