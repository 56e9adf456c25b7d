<script setup lang="ts">
import { computed } from 'vue'
import type { Choice } from '../kit/choice'
import SelectField from '../kit/SelectField.vue'
import SizeFields from '../SizeFields.vue'
import type { Form } from './form'
import type { GenerateForm } from './use-generate-form'
import { describeSize, shapeOf } from '@shared/maze/shapes/list'

const { state } = defineProps<{ state: GenerateForm }>()
const { form, sizes } = state

const SIZE_CHOICES: Choice<Form['sizeBy']>[] = [
  { value: 'level', label: 'To suit the level' },
  { value: 'pencil', label: 'A page, for pencil' },
  { value: 'crayon', label: 'A page, for crayon' },
  { value: 'custom', label: 'Custom' },
]

const size = computed(() => sizes.value[0] ?? form)
const followed = computed(() => ({ text: 'the text', painted: 'this maze' })[form.outline as string])

/** Typing either number takes both over. */
function resize(change: { rows?: number; cols?: number }): void {
  const { rows, cols } = size.value
  Object.assign(form, { rows, cols: shapeOf(form).round ? form.cols : cols, sizeBy: 'custom' }, change)
}

const remark = computed(() => {
  const [first, last] = sizes.value
  if (!first) return ''
  if (last && last.rows !== first.rows) {
    return `Growing to ${describeSize(last, 'rooms')}.`
  }
  const blocks = `${2 * first.rows + 1} × ${2 * first.cols + 1} blocks`
  return form.style === 'blocks' ? `${first.rows} × ${first.cols} rooms are ${blocks}.` : ''
})
</script>

<template>
  <div class="size">
    <fieldset class="columns" :disabled="!!followed" aria-label="Size in rooms">
      <SelectField
        v-if="followed"
        :model-value="0"
        label="Size"
        :choices="[{ value: 0, label: `Follows ${followed}` }]"
      />
      <SelectField
        v-else
        :model-value="form.sizeBy"
        label="Size"
        :choices="SIZE_CHOICES"
        @update:model-value="(sizeBy) => (sizeBy === 'custom' ? resize({}) : (form.sizeBy = sizeBy))"
      />
      <SizeFields
        :shape="size.shape"
        :rows="size.rows"
        :cols="size.cols"
        @update:rows="(rows) => resize({ rows })"
        @update:cols="(cols) => resize({ cols })"
      />
    </fieldset>
    <p v-if="remark" class="hint">{{ remark }}</p>
  </div>
</template>

<style scoped>
.size {
  display: grid;
  gap: var(--space-1);
}

fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
  opacity: 1;
}
</style>
