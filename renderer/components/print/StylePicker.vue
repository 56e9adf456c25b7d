<script setup lang="ts">
import { h } from 'vue'
import { DRAWING_STYLE_NAMES, DRAWING_STYLES, type DrawingStyle } from '@shared/maze/look'
import type { Choice } from '../kit/choice'
import SegmentedField from '../kit/SegmentedField.vue'
import StyleSample from './StyleSample.vue'

const model = defineModel<DrawingStyle>({ required: true })

const CHOICES = DRAWING_STYLE_NAMES.map((value): Choice<DrawingStyle> => ({
  value,
  label: DRAWING_STYLES[value],
  icon: () => h(StyleSample, { drawingStyle: value }),
}))
</script>

<template>
  <SegmentedField v-model="model" label="Style" :choices="CHOICES" class="style-picker" />
</template>

<style scoped>
.style-picker :deep(label) {
  padding-inline: 2px;
  font-size: 12px;
}
</style>
