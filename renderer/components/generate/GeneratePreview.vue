<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Difficulty } from '@shared/analyze/difficulty/measure'
import { wordLevel } from '@shared/analyze/verdict'
import { counted, formatCount } from '@shared/base/counts'
import { suitedTo } from '@shared/book/add-generated'
import { wantsLandscape } from '@shared/document/layout'
import { suitsPencil } from '@shared/draw/paper'
import type { Preview } from '@shared/generate/preview'
import { corridorMmOnPage } from '@shared/pages/size-for-paper'
import { useDocument } from '../../stores/document'
import MazePicture from '../MazePicture.vue'

/** `preview` is null while the next one is made. A `problem` or a `remark` stands in its place. */
const props = defineProps<{ preview: Preview | null; problem: string | null; remark: string | null }>()
const doc = useDocument()

// The last one stays meanwhile, so that typing does not make the picture flicker.
const last = shallowRef(props.preview)
watch(props, ({ preview, problem, remark }) => (last.value = preview ?? (problem || remark ? null : last.value)))
/** Text chooses its own size, so the only way to wider corridors is through the text. */
const isTooLong = computed(() => {
  const maze = last.value?.mazes[0]
  return maze && wantsLandscape(maze) && !suitsPencil(corridorMmOnPage(maze, { ...doc.layout, landscape: true }))
})
const isRamp = computed(() => last.value?.mazes.length === 2)

const describe = (difficulty: Difficulty): string =>
  `${wordLevel(difficulty)} · score ${formatCount(difficulty.score)} · ${counted(difficulty.decisions, 'decision')}`
</script>

<template>
  <div class="sheet stack" :aria-busy="!preview && !problem && !remark" data-testid="preview">
    <p v-if="problem" class="callout error alone" role="alert">{{ problem }}</p>
    <p v-else-if="remark" class="hint alone">{{ remark }}</p>
    <template v-else-if="last">
      <div class="columns">
        <figure v-for="(difficulty, index) in last.difficulties" :key="index">
          <MazePicture :maze="suitedTo(doc.layout, last.mazes[index])" :look="doc.layout.look" />
          <figcaption v-if="difficulty" class="hint">
            {{ isRamp ? ['From', 'To'][index] + ':' : '' }} {{ describe(difficulty) }}
          </figcaption>
        </figure>
      </div>
      <p v-for="note in last.notes" :key="note" class="hint">{{ note }}</p>
      <p v-if="isTooLong" class="callout">
        This is too long to print with room for a pencil. Shorten it, or type a space where it may break.
      </p>
    </template>
    <p v-else class="hint alone">Making the preview…</p>
  </div>
</template>

<style scoped>
.sheet {
  flex: 1;
  gap: var(--space-1);
  min-height: 0;
  padding: var(--space-4);
}

p,
figcaption {
  text-align: center;
}

.alone {
  max-width: 44ch;
  margin: auto;
}

.columns {
  flex: 1;
  grid-template-rows: minmax(0, 1fr);
  gap: var(--space-4);
  min-height: 0;
}

figure {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-2);
  margin: 0;
}

[aria-busy='true'] .maze-picture {
  opacity: 0.4;
  transition: opacity 0.2s 0.25s;
}
</style>
