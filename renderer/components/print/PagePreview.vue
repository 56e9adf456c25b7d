<script setup lang="ts">
import { useElementSize, useScroll } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { Page } from '@shared/pages/page'
import { useJobResult } from '../../stores/use-job-result'
import SvgView from './SvgView.vue'

/** Every page, of which only those in view are drawn. The pages from `answersFrom` on are a file of their own. A poster's lie as they are glued. */
const props = defineProps<{ pages: Page[]; answersFrom: number; isBook: boolean; sheetsAcross?: number }>()

const PADDING = 20
const LABEL_HEIGHT = 34

const scroller = useTemplateRef('scroller')
const view = useElementSize(scroller)
const { y: scrollTop } = useScroll(scroller)

const grid = computed(() => {
  const [{ widthPt, heightPt }] = props.pages
  const columns = props.sheetsAcross ?? (props.pages.length > 1 && widthPt <= heightPt ? 2 : 1)
  // A book lies open, with its first page on the right.
  const isOpenBook = props.isBook && columns === 2
  const gap = isOpenBook ? 1 : PADDING
  const scale = Math.min(
    (view.width.value - 2 * PADDING - (columns - 1) * gap) / columns / widthPt,
    (view.height.value - PADDING - LABEL_HEIGHT) / heightPt,
  )
  const [width, height] = [widthPt, heightPt].map((side) => Math.max(1, Math.floor(side * scale)))
  const skipped = isOpenBook ? 1 : 0
  const rowHeight = height + LABEL_HEIGHT
  const totalHeight = Math.ceil((props.pages.length + skipped) / columns) * rowHeight
  const left = (view.width.value - columns * (width + gap) + gap) / 2
  const top = Math.max(PADDING, (view.height.value - totalHeight + PADDING) / 2)
  return { columns, gap, width, height, skipped, rowHeight, totalHeight, left, top }
})

/** The first page of the row that is `y` down the list. */
function firstPageAt(y: number): number {
  const { columns, rowHeight, skipped } = grid.value
  return Math.min(props.pages.length, Math.max(0, Math.floor(y / rowHeight) * columns - skipped))
}
const first = computed(() => firstPageAt(scrollTop.value - grid.value.rowHeight))
const end = computed(() =>
  view.height.value ? firstPageAt(scrollTop.value + view.height.value + 2 * grid.value.rowHeight) : 0,
)
const inView = computed(() => Array.from({ length: Math.max(0, end.value - first.value) }, (_, at) => first.value + at))

// A page keeps its last drawing until the next is ready, so that typing does not make it blink.
const sources = shallowRef(new Map<number, string>())
const { result } = useJobResult('drawPages', () => ({ pages: props.pages.slice(first.value, end.value) }))
watch(result, (drawn) => drawn && (sources.value = new Map(drawn.map((source, at) => [first.value + at, source]))))

function placeOf(index: number): Record<string, string> {
  const { columns, gap, width, skipped, rowHeight, left, top } = grid.value
  const slot = index + skipped
  const x = left + (slot % columns) * (width + gap)
  return {
    left: `${Math.round(x)}px`,
    top: `${Math.round(top + Math.floor(slot / columns) * rowHeight)}px`,
    width: `${width}px`,
  }
}

const labelOf = (index: number): string =>
  index < props.answersFrom ? `Page ${index + 1}` : `Answers, page ${index - props.answersFrom + 1}`
</script>

<template>
  <div ref="scroller" class="scroller" role="group" aria-label="Preview" tabindex="0">
    <div :style="{ height: `${grid.totalHeight + PADDING - 1}px` }">
      <div v-for="index in inView" :key="index" class="page" :style="placeOf(index)">
        <SvgView
          class="paper"
          :source="sources.get(index)"
          :label="labelOf(index)"
          :style="{ height: `${grid.height}px` }"
        />
        <span v-if="pages.length > 1" class="hint" aria-hidden="true">{{ labelOf(index) }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  flex: 1 1 0;
  overflow: hidden auto;
  outline-offset: -2px;
  scrollbar-gutter: stable;
}

.page {
  position: absolute;
  text-align: center;
  line-height: 24px;
}

.paper {
  background: white;
  box-shadow: 0 1px 4px #00000033;
  contain: strict;
}
</style>
