<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { formatCount } from '@shared/counts'
import { composePicture, pixelsIn, PRINT_DPI, SCREEN_DPI, usualPictureSize } from '@shared/draw/pages/picture'
import type { PictureSize } from '@shared/draw/pages/picture'
import { PT_PER_INCH, PT_PER_MM } from '@shared/draw/paper'
import { pictureSuffix } from '@shared/export/file-names'
import type { PictureRequest } from '@shared/export/pictures'
import { InputError } from '@shared/input-error'
import { messageOf } from '@shared/result'
import { useJobResult } from '../../composables/use-job-result'
import { ask } from '../../host'
import { runJob } from '../../run-job'
import { useDocument } from '../../stores/document'
import { useNotices } from '../../stores/notices'
import { useTasks } from '../../stores/tasks'
import AppDialog from '../kit/AppDialog.vue'
import CheckField from '../kit/CheckField.vue'
import type { Choice } from '../kit/choice'
import NumberField from '../kit/NumberField.vue'
import SegmentedField from '../kit/SegmentedField.vue'
import SettingsAndPreview from '../kit/SettingsAndPreview.vue'
import MazePicture from '../MazePicture.vue'
import LengthField from './LengthField.vue'
import { screenTypesetter, withTextImages } from './screen-text'
import { stepOf } from './slices'
import SvgView from './SvgView.vue'
import { scopeChoices, usePuzzles, type Scope } from './use-puzzles'

const emit = defineEmits<{ close: [] }>()

const FORMATS: Choice<'png' | 'svg'>[] = [
  { value: 'png', label: 'PNG' },
  { value: 'svg', label: 'SVG' },
]
const SIZE_KINDS: Choice<boolean>[] = [
  { value: true, label: 'In pixels' },
  { value: false, label: 'On paper' },
]
/** For each file of a maze, whether it shows the answer. */
const VERSIONS = { without: [false], with: [true], both: [false, true] }
const ANSWERS: Choice<keyof typeof VERSIONS>[] = [
  { value: 'without', label: 'Without' },
  { value: 'with', label: 'With' },
  { value: 'both', label: 'Both' },
]
/** Above this, an SVG in the window would stall it. */
const MOST_PREVIEWED_CELLS = 40_000

const doc = useDocument()
const scope = ref<Scope>('this')
const format = ref<'png' | 'svg'>('png')
const isInPixels = ref(true)
const widthPx = ref(1600)
const widthMm = ref(180)
const dpi = ref(PRINT_DPI)
const answers = ref<keyof typeof VERSIONS>('without')
const isTransparent = ref(false)
const hasTitles = ref(false)
const isSaving = ref(false)

const { puzzles, error, fileName } = usePuzzles(scope)
const typesetter = screenTypesetter()
const titleOf = ({ title }: { title: string }): string => title || doc.layout.words.title

// A maze that is too fine for the usual size starts with one that holds it.
watch(puzzles, (list) => {
  for (const puzzle of list ?? []) {
    const inPixels = usualPictureSize(puzzle, true)
    if (inPixels.dpi === SCREEN_DPI) widthPx.value = Math.max(widthPx.value, pixelsIn(inPixels.widthPt, SCREEN_DPI) + 1)
    widthMm.value = Math.max(widthMm.value, Math.ceil(usualPictureSize(puzzle, false).widthPt / PT_PER_MM - 1e-6))
  }
})

const size = computed((): PictureSize => {
  if (format.value === 'png' && isInPixels.value)
    return { widthPt: (widthPx.value * PT_PER_INCH) / SCREEN_DPI, dpi: SCREEN_DPI }
  return { widthPt: widthMm.value * PT_PER_MM, dpi: format.value === 'png' ? dpi.value : undefined }
})

type Picture = PictureRequest & { name: string }

function picturesOf(index: number, count: number): Picture[] {
  const puzzle = (puzzles.value ?? [])[index]
  const title = titleOf(puzzle.maze)
  const options = {
    ...size.value,
    look: doc.layout.look,
    title: hasTitles.value ? title : '',
    isTransparent: isTransparent.value,
  }
  try {
    return VERSIONS[answers.value].map((withAnswer) => ({
      page: composePicture(puzzle, { ...options, withAnswer }, typesetter),
      title,
      dpi: options.dpi,
      name: `${fileName.value}${pictureSuffix(index, count, withAnswer)}.${format.value}`,
    }))
  } catch (failure) {
    throw count > 1 ? new InputError(`Maze ${index + 1}: ${messageOf(failure)}`) : failure
  }
}

const outcome = computed((): { pictures: Picture[]; problem: string | null } => {
  try {
    return {
      pictures: puzzles.value?.flatMap((_, index, all) => picturesOf(index, all.length)) ?? [],
      problem: error.value,
    }
  } catch (failure) {
    return { pictures: [], problem: messageOf(failure) }
  }
})

const shown = computed(() => {
  const { pictures } = outcome.value
  const perMaze = VERSIONS[answers.value].length
  return pictures.at((scope.value === 'all' ? doc.index * perMaze : 0) + perMaze - 1)
})
const isHuge = computed(() => doc.maze.cells.length > MOST_PREVIEWED_CELLS)
const source = ref<string>()
const { result } = useJobResult('drawPages', () =>
  shown.value && !isHuge.value ? { pages: [shown.value.page] } : null,
)
watch(result, (drawn) => drawn && (source.value = drawn[0]))

const summary = computed(() => {
  if (!shown.value) return ''
  const { page, dpi } = shown.value
  const { length } = outcome.value.pictures
  const { unit } = doc.layout
  const side = (points: number): string =>
    dpi ? formatCount(pixelsIn(points, dpi)) : (points / (unit === 'mm' ? PT_PER_MM : PT_PER_INCH)).toFixed(1)
  const measures = `${side(page.widthPt)} × ${side(page.heightPt)} ${dpi ? 'pixels' : unit}`
  return length > 1 ? `${formatCount(length)} files · ${measures}` : measures
})

async function save(): Promise<void> {
  const { pictures } = outcome.value
  const { dpi } = size.value
  isSaving.value = true
  try {
    const files = await useTasks().track('Making the pictures', async (watch) => {
      const plain = pictures.map(({ page }) => page)
      // An SVG keeps its text, for its viewer to set.
      const pages = dpi ? await withTextImages(plain, 2 * dpi, stepOf(watch, 0, 0.1)) : plain
      const requests = pictures.map(({ title }, index) => ({ page: pages[index], title, dpi }))
      return runJob('writePictures', { pictures: requests }, stepOf(watch, 0.1, 1))
    })
    const name =
      files &&
      (await ask(
        'exportFiles',
        files.map((bytes, index) => ({ name: pictures[index].name, bytes })),
      ))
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
      <SegmentedField v-model="format" label="Format" :choices="FORMATS" />
      <SegmentedField
        v-if="doc.mazes.length > 1"
        v-model="scope"
        label="Mazes"
        :choices="scopeChoices(doc.mazes.length)"
      />
      <SegmentedField v-model="answers" label="Answer" :choices="ANSWERS" />
      <SegmentedField v-if="format === 'png'" v-model="isInPixels" label="Size" :choices="SIZE_KINDS" />
      <NumberField
        v-if="format === 'png' && isInPixels"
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
        <NumberField v-if="format === 'png'" v-model="dpi" label="Resolution (dpi)" :min="36" :max="2400" />
      </div>
      <div>
        <CheckField v-model="isTransparent" label="Transparent background" />
        <CheckField v-if="puzzles?.some(({ maze }) => titleOf(maze))" v-model="hasTitles" label="Show the title" />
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
  width: min(100cqw, 100cqh * v-bind('shown ? shown.page.widthPt / shown.page.heightPt : 1'));
  height: auto;
  background: repeating-conic-gradient(#e4e5e9 0 25%, white 0 50%) 0 0 / 16px 16px;
  box-shadow: 0 1px 4px #00000033;
}
</style>
