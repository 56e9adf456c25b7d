<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { formatCount } from '@shared/base/counts'
import { PT_PER_INCH, PT_PER_MM } from '@shared/draw/paper'
import { drawnAs } from '@shared/formats/formats'
import { pixelsIn } from '@shared/pages/picture'
import { saveDrawings } from '../../output/save-drawings'
import { useDocument } from '../../stores/document'
import { useNotices } from '../../stores/notices'
import { useJobResult } from '../../stores/use-job-result'
import AppDialog from '../kit/AppDialog.vue'
import CheckField from '../kit/CheckField.vue'
import type { Choice } from '../kit/choice'
import NumberField from '../kit/NumberField.vue'
import SegmentedField from '../kit/SegmentedField.vue'
import SettingsAndPreview from '../kit/SettingsAndPreview.vue'
import MazePicture from '../MazePicture.vue'
import LengthField from './LengthField.vue'
import SvgView from './SvgView.vue'
import { usePictures, type PictureForm } from './use-pictures'
import { scopeChoices } from './use-puzzles'

const emit = defineEmits<{ close: [] }>()

const FORMATS = drawnAs('pictures').map((value) => ({ value, label: value.toUpperCase() }))
const SIZE_KINDS: Choice<boolean>[] = [
  { value: true, label: 'In pixels' },
  { value: false, label: 'On paper' },
]
const ANSWERS: Choice<PictureForm['answers']>[] = [
  { value: 'without', label: 'Without' },
  { value: 'with', label: 'With' },
  { value: 'both', label: 'Both' },
]
/** Above this, an SVG in the window would stall it. */
const MOST_PREVIEWED_CELLS = 40_000

const doc = useDocument()
const { form, scope, widthPx, widthMm, isPixels, fileName, outcome, sample, hasTitles } = usePictures()
const isSaving = ref(false)

const isHuge = computed(() => doc.maze.cells.length > MOST_PREVIEWED_CELLS)
const source = ref<string>()
const { result } = useJobResult('drawPages', () =>
  sample.value && !isHuge.value ? { pages: sample.value.pages } : null,
)
watch(result, (drawn) => drawn && (source.value = drawn[0]))

const summary = computed(() => {
  if (!sample.value) return ''
  const {
    pages: [page],
    dpi,
  } = sample.value
  const { length } = outcome.value.pictures
  const { unit } = doc.layout
  const side = (points: number): string =>
    dpi ? formatCount(pixelsIn(points, dpi)) : (points / (unit === 'mm' ? PT_PER_MM : PT_PER_INCH)).toFixed(1)
  const measures = `${side(page.widthPt)} × ${side(page.heightPt)} ${dpi ? 'pixels' : unit}`
  return length > 1 ? `${formatCount(length)} files · ${measures}` : measures
})

async function save(): Promise<void> {
  isSaving.value = true
  try {
    const name = await saveDrawings(form.format, fileName.value, outcome.value.pictures)
    if (!name) return
    useNotices().tell(`Saved to “${name}”.`)
    emit('close')
  } finally {
    isSaving.value = false
  }
}
</script>

<template>
  <AppDialog title="Export as picture" size="large" @close="emit('close')" @submit="save">
    <SettingsAndPreview>
      <SegmentedField v-model="form.format" label="Format" :choices="FORMATS" />
      <SegmentedField
        v-if="doc.mazes.length > 1"
        v-model="scope"
        label="Mazes"
        :choices="scopeChoices(doc.mazes.length)"
      />
      <SegmentedField v-model="form.answers" label="Answer" :choices="ANSWERS" />
      <SegmentedField v-if="isPixels" v-model="form.isInPixels" label="Size" :choices="SIZE_KINDS" />
      <NumberField
        v-if="isPixels && form.isInPixels"
        v-model="widthPx"
        label="Width (pixels)"
        :min="1"
        :max="100_000"
      />
      <div v-else class="columns">
        <LengthField
          v-model="widthMm"
          :label="`Width (${doc.layout.unit})`"
          :unit="doc.layout.unit"
          :least-mm="1"
          :most-mm="100_000"
        />
        <NumberField v-if="isPixels" v-model="form.dpi" label="Resolution (dpi)" :min="36" :max="2400" />
      </div>
      <div>
        <CheckField v-model="form.isTransparent" label="Transparent background" />
        <CheckField v-if="hasTitles" v-model="form.showsTitle" label="Show the title" />
      </div>
      <p v-if="outcome.problem" class="callout error" role="alert">{{ outcome.problem }}</p>
      <template #preview>
        <MazePicture v-if="isHuge" class="picture" :maze="doc.maze" :look="doc.layout.look" />
        <SvgView v-else class="picture" :source label="Preview" />
      </template>
    </SettingsAndPreview>
    <template #footer>
      <p class="hint spacer">{{ summary }}</p>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="isSaving || outcome.pictures.length === 0">Export</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.picture {
  position: absolute;
  inset: var(--space-5);
  display: flex;
  align-items: center;
  justify-content: center;
  container-type: size;
}

/* It shows through where the picture is transparent. */
.picture.svg-view :deep(svg) {
  width: min(100cqw, 100cqh * v-bind('sample ? sample.pages[0].widthPt / sample.pages[0].heightPt : 1'));
  height: auto;
  background: repeating-conic-gradient(#e4e5e9 0 25%, white 0 50%) 0 0 / 16px 16px;
  box-shadow: 0 1px 4px #00000033;
}
</style>
