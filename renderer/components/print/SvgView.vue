<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { parseSvg } from '../../output/parse-svg'

const { source } = defineProps<{ source?: string; label: string }>()
const holder = useTemplateRef('holder')
watchPostEffect(() => holder.value?.replaceChildren(source ? parseSvg(source) : ''))
</script>

<template>
  <div ref="holder" class="svg-view" role="img" :aria-label="label" />
</template>

<style scoped>
.svg-view > :deep(svg) {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
