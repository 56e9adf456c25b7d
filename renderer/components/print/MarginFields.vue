<script setup lang="ts">
import { computed } from 'vue'
import type { Layout } from '@shared/document/layout'
import { PAPER_SIDES_MM } from '@shared/draw/paper'
import { insideMarginMm } from '@shared/pages/kdp'
import type { Choice } from '../kit/choice'
import SegmentedField from '../kit/SegmentedField.vue'
import LengthField from './LengthField.vue'
import { useLayoutFields, useLayoutPart } from './use-layout'

defineProps<{ pageCount: number }>()

const WAYS_UP: Choice<boolean>[] = [
  { value: false, label: 'Portrait' },
  { value: true, label: 'Landscape' },
]
const UNITS: Choice<Layout['unit']>[] = [
  { value: 'mm', label: 'mm' },
  { value: 'in', label: 'inches' },
]

const layout = useLayoutFields()
const margins = useLayoutPart('marginsMm')
const isBook = computed(() => layout.preset === 'book')
const margin = computed(() => ({ unit: layout.unit, leastMm: 0, mostMm: PAPER_SIDES_MM.most }))
</script>

<template>
  <div class="columns">
    <SegmentedField v-model="layout.landscape" label="Orientation" :choices="WAYS_UP" />
    <SegmentedField v-model="layout.unit" label="Units" :choices="UNITS" />
  </div>
  <div class="columns" role="group" aria-label="Margins">
    <LengthField v-model="margins.top" label="Top" v-bind="margin" />
    <LengthField v-model="margins.bottom" label="Bottom" v-bind="margin" />
    <LengthField
      v-if="isBook"
      :model-value="insideMarginMm(margins.right, pageCount)"
      label="Inside"
      v-bind="margin"
      disabled
    />
    <LengthField v-else v-model="margins.left" label="Left" v-bind="margin" />
    <LengthField v-model="margins.right" :label="isBook ? 'Outside' : 'Right'" v-bind="margin" />
  </div>
  <p v-if="isBook" class="hint">The inside margin grows with the number of pages, as KDP asks.</p>
</template>
