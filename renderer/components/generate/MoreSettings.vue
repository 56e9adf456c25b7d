<script setup lang="ts">
import { computed } from 'vue'
import { ALGORITHMS } from '@shared/generate/algorithms/list'
import { ALGORITHM_NAMES } from '@shared/maze/recipe'
import { isSquare, shapeOf, type Shape } from '@shared/maze/shapes/list'
import type { Choice } from '../kit/choice'
import NumberField from '../kit/NumberField.vue'
import SegmentedField from '../kit/SegmentedField.vue'
import SelectField from '../kit/SelectField.vue'
import { SHAPE_CHOICES, styleChoices } from '../shape-choices'
import type { Form } from './form'
import SizeSettings from './SizeSettings.vue'
import type { GenerateForm } from './use-generate-form'

const { state } = defineProps<{ state: GenerateForm }>()
const { form, seed, whyNot } = state

const shapes = computed(() =>
  SHAPE_CHOICES.map((choice) => ({
    ...choice,
    whyNot:
      form.outline === 'painted' && choice.value !== form.shape
        ? 'The outline keeps the shape of this maze.'
        : whyNot(withShape(choice.value)),
  })),
)
const styles = computed(() =>
  styleChoices(form.shape).map((choice) => ({ ...choice, whyNot: whyNot({ style: choice.value }) })),
)
/** Blocks stand right beside the shapes, so they simply give way. */
const withShape = (shape: Shape): Partial<Form> => (isSquare({ shape }) ? { shape } : { shape, style: 'walls' })

const algorithms = computed(() =>
  ALGORITHM_NAMES.map((value) => ({
    value,
    label: ALGORITHMS[value].label,
    whyNot: whyNot({ algorithm: value }) && 'squares only',
  })),
)
const BRANCHING_CHOICES: Choice<Form['branching']>[] = [
  { value: 'usual', label: 'As usual' },
  { value: 1, label: 'One' },
  { value: 2, label: 'Two' },
  { value: 'all', label: 'All' },
]
const endpoints = computed((): Choice<Form['endpoints']>[] => [
  { value: 'usual', label: 'To suit the shape' },
  { value: 'corners', label: shapeOf(form).round ? 'Centre to rim' : 'Opposite corners' },
  { value: 'sides', label: 'Opposite sides' },
  { value: 'centre', label: 'Rim to centre' },
  { value: 'farthest', label: 'Farthest apart' },
  { value: 'kept', label: 'Where they are now', whyNot: whyNot({ endpoints: 'kept' }) },
])
const whyNoWeave = computed(() => whyNot({ weave: 1 }))

/** Tuning would wear the chosen texture away, so the level gives way. Going back to the usual brings it back. */
function setTexture(change: Partial<Form>): void {
  Object.assign(form, change)
  const isUsual = form.algorithm === 'depth-first' && form.branching === 'usual'
  if (!isUsual) Object.assign(form, { level: 'any', ramp: 'none' })
  else if (form.level === 'any') form.level = 'medium'
}

/** The start and end are kept on the grid that they stand on. */
function setEndpoints(endpoints: Form['endpoints']): void {
  const { shape, rows, cols } = state.canvas.value
  Object.assign(
    form,
    { endpoints },
    endpoints === 'kept' && !whyNot({ shape }) && { shape, rows, cols, sizeBy: 'custom' },
  )
}
</script>

<template>
  <SizeSettings :state />
  <SegmentedField
    :model-value="form.shape"
    label="Cells"
    :choices="shapes"
    @update:model-value="(shape) => Object.assign(form, withShape(shape))"
  />
  <SegmentedField v-model="form.style" label="Walls" :choices="styles" />
  <div class="columns">
    <SelectField
      :model-value="form.algorithm"
      label="Algorithm"
      :choices="algorithms"
      @update:model-value="(algorithm) => setTexture({ algorithm })"
    />
    <SelectField
      v-if="form.algorithm === 'depth-first'"
      :model-value="form.branching"
      label="Branching"
      :choices="BRANCHING_CHOICES"
      @update:model-value="(branching) => setTexture({ branching })"
    />
  </div>
  <p v-if="form.algorithm !== 'depth-first'" class="hint">{{ ALGORITHMS[form.algorithm].texture }}</p>
  <div class="columns">
    <NumberField v-model="form.loops" label="Loops (% of dead ends)" :min="0" :max="100" />
    <NumberField v-model="form.weave" label="Weave (%)" :min="0" :max="100" :disabled="!!whyNoWeave" />
  </div>
  <p v-if="whyNoWeave" class="hint">{{ whyNoWeave }}</p>
  <SelectField
    :model-value="form.endpoints"
    label="Start and end"
    :choices="endpoints"
    @update:model-value="setEndpoints"
  />
  <NumberField v-model="seed" label="Seed" :min="0" :max="Number.MAX_SAFE_INTEGER" />
</template>
