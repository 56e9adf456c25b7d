<script lang="ts">
import { ImagePlus } from '@lucide/vue'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { messageOf } from '@shared/base/result'
import type { Figure } from '@shared/figure/figure'
import type { FoundFigure } from '@shared/figure/picture/find-figure'
import { USUAL_OPTIONS } from '@shared/figure/picture/options'
import type { Region } from '@shared/figure/region'
import { choosePicture, readDroppedPicture, type NamedPicture } from '../../stores/read-picture'
import { useJobResult } from '../../stores/use-job-result'
import CheckField from '../kit/CheckField.vue'
import PixelCanvas from '../kit/PixelCanvas.vue'
import CropBox from './CropBox.vue'

// These outlive the dialog, though not the window.
const picture = shallowRef<NamedPicture | null>(null)
const options = shallowReactive({ ...USUAL_OPTIONS })
</script>

<script setup lang="ts">
const figure = defineModel<Figure | null>({ required: true })

const { result, error, isRunning } = useJobResult(
  'findFigure',
  () => picture.value && { picture: picture.value.pixels, options: { ...options } },
)
/** The last answer stands until the next one comes, so that nothing flickers while a control is moved. */
const found = shallowRef<FoundFigure | null>(null)
watch([result, error], () => (result.value || error.value) && show(result.value))

function show(answer: FoundFigure | null): void {
  found.value = answer
  figure.value = answer?.figure ?? null
}

const readingError = shallowRef<string | null>(null)

watch(options, () => (readingError.value = null))

async function take(reading: Promise<NamedPicture | null>): Promise<void> {
  readingError.value = null
  try {
    const read = await reading
    if (!read) return
    picture.value = read
    Object.assign(options, USUAL_OPTIONS)
    show(null)
  } catch (failure) {
    readingError.value = messageOf(failure)
  }
}

function drop({ dataTransfer }: DragEvent): void {
  const file = dataTransfer?.files[0]
  if (file) void take(readDroppedPicture(file))
}

const isAdjusted = computed(() => JSON.stringify(options) !== JSON.stringify(USUAL_OPTIONS))
const pathOf = (region: Region): string => region.map((ring) => `M${ring.join(' ')}Z`).join('')
</script>

<template>
  <div class="stack" @dragover.prevent @drop.prevent="drop">
    <template v-if="picture">
      <div class="row">
        <span class="name">{{ picture.name }}</span>
        <span class="spacer" />
        <button
          v-if="isAdjusted"
          type="button"
          class="button small quiet"
          @click="Object.assign(options, USUAL_OPTIONS)"
        >
          Undo changes
        </button>
        <button type="button" class="button small" @click="take(choosePicture())">Choose another…</button>
      </div>
      <div class="well">
        <div class="picture" :style="{ '--proportion': picture.pixels.width / picture.pixels.height }">
          <PixelCanvas :pixels="picture.pixels" :class="{ faded: found }" aria-hidden="true" />
          <svg
            v-if="found"
            role="img"
            aria-label="The figure that was found"
            :aria-busy="isRunning"
            :viewBox="`0 0 ${picture.pixels.width} ${picture.pixels.height}`"
          >
            <path class="body" :d="pathOf(found.seen.body)" />
            <path class="ink" :d="pathOf(found.seen.ink)" />
          </svg>
          <CropBox v-model="options.crop" />
        </div>
      </div>
      <label class="row" title="Lower takes in fainter marks, and higher leaves them out">
        Threshold
        <input v-model.number="options.threshold" class="spacer" type="range" min="0" max="100" step="5" />
      </label>
      <div class="row checks">
        <CheckField v-model="options.innerLines" label="Keep inner lines" />
        <CheckField v-model="options.invert" label="Invert" />
      </div>
      <p class="hint">Drag across the picture to crop it.</p>
    </template>
    <button v-else type="button" class="well empty" @click="take(choosePicture())">
      <ImagePlus />
      <strong>Choose a picture…</strong>
      <span class="hint">or drop one here: a silhouette, a colouring page, clip art, or a photo of a drawing</span>
    </button>
    <p v-if="readingError ?? error" class="callout error" role="alert">{{ readingError ?? error }}</p>
  </div>
</template>

<style scoped>
.stack {
  gap: var(--space-2);
}

.checks {
  gap: var(--space-4);
}

.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.well {
  --height: min(300px, 34vh);
  display: grid;
  place-items: center;
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--surface-sunken);
}

.empty {
  align-content: center;
  gap: var(--space-1);
  min-height: var(--height);
  border: 1px dashed var(--line-strong);
}

.empty:hover {
  border-color: var(--accent);
}

.picture {
  position: relative;
  width: min(100%, var(--height) * var(--proportion));
  aspect-ratio: var(--proportion);
  background: #fff;
}

.picture > :is(canvas, svg) {
  position: absolute;
  width: 100%;
  height: 100%;
}

.faded {
  opacity: 0.45;
}

.body {
  fill: color-mix(in srgb, var(--accent) 25%, transparent);
  stroke: var(--accent);
  stroke-width: 2px;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

.ink {
  fill: var(--accent);
}

input {
  min-width: 0;
}
</style>
