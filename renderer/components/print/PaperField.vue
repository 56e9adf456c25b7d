<script setup lang="ts">
import { computed } from 'vue'
import {
  KDP_TRIMS,
  OFFICE_PAPERS,
  PAPER_SIDES_MM,
  pageSizeMm,
  type PaperName,
  type PaperSize,
} from '@shared/draw/paper'
import { useDocument } from '../../stores/document'
import FormField from '../kit/FormField.vue'
import LengthField from './LengthField.vue'
import { changeLayout } from './use-layout'

const GROUPS = { 'Home and office': OFFICE_PAPERS, 'KDP trims': KDP_TRIMS }

const doc = useDocument()
const size = computed(() => pageSizeMm(doc.layout.paper, doc.layout.landscape))
const side = computed(() => ({ unit: doc.layout.unit, leastMm: PAPER_SIDES_MM.least, mostMm: PAPER_SIDES_MM.most }))

/** The fields show the page as it lies, and the layout keeps it upright. */
const resize = (change: Partial<PaperSize>): void =>
  changeLayout({ paper: pageSizeMm({ ...size.value, ...change }, doc.layout.landscape) })

const name = computed<PaperName | 'custom'>({
  get: () => (typeof doc.layout.paper === 'string' ? doc.layout.paper : 'custom'),
  set: (paper) => (paper === 'custom' ? resize({}) : changeLayout({ paper })),
})
</script>

<template>
  <div class="columns">
    <FormField label="Paper">
      <select v-model="name">
        <optgroup v-for="(papers, label) in GROUPS" :key="label" :label>
          <option v-for="(paper, value) in papers" :key="value" :value>{{ paper.label }}</option>
        </optgroup>
        <option value="custom">Custom size</option>
      </select>
    </FormField>
    <slot />
  </div>
  <div v-if="name === 'custom'" class="columns">
    <LengthField
      :model-value="size.widthMm"
      :label="`Width (${side.unit})`"
      v-bind="side"
      @update:model-value="resize({ widthMm: $event })"
    />
    <LengthField
      :model-value="size.heightMm"
      :label="`Height (${side.unit})`"
      v-bind="side"
      @update:model-value="resize({ heightMm: $event })"
    />
  </div>
</template>
