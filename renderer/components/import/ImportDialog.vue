<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { FORMATS } from '@shared/formats/formats'
import type { ReadResult } from '@shared/formats/read'
import { defaultLook } from '@shared/maze/look'
import type { Maze } from '@shared/maze/maze'
import { useJobResult } from '../../stores/use-job-result'
import AppDialog from '../kit/AppDialog.vue'
import CheckField from '../kit/CheckField.vue'
import SelectField from '../kit/SelectField.vue'
import SettingsAndPreview from '../kit/SettingsAndPreview.vue'
import MazePicture from '../MazePicture.vue'
import { endpointChoices, withEndpoints, type EndpointChoice } from './endpoint-choices'
import SourcePicture from './SourcePicture.vue'
import SourceText from './SourceText.vue'

const props = defineProps<{ name: string; bytes: Uint8Array; reading: ReadResult }>()
const emit = defineEmits<{ close: [mazes?: Maze[]] }>()

const { format, doubts, sourceText } = props.reading
const { label, inverts, isPicture } = FORMATS[format]
const isDoubted = (remedy: string): boolean => doubts.some((doubt) => doubt.remedy === remedy)
const readings = (doubts.find(({ choices }) => choices)?.choices ?? []).map((label, at) => ({
  value: `${at + 1}`,
  label,
}))
const look = defaultLook()

const which = ref('1')
const invert = ref(false)
const labels = ref(false)
const chosenWalls = shallowRef<string[] | undefined>()
const endpoints = ref<EndpointChoice>('as-read')

const reread = useJobResult('read', () => {
  const reading = which.value === '2' ? (2 as const) : undefined
  const options = { reading, invert: invert.value, labels: labels.value || undefined, walls: chosenWalls.value }
  return Object.values(options).some(Boolean) ? { bytes: props.bytes, options } : null
})

// The last good reading stays in view while the next is on its way.
const shown = shallowRef(props.reading)
watch([reread.result, reread.isRunning, reread.error], ([result, isRunning, error]) => {
  if (!isRunning && !error) shown.value = result ?? props.reading
})
const mazes = computed(() => shown.value.mazes.map((maze) => withEndpoints(maze, endpoints.value)))
const choices = computed(() => endpointChoices(shown.value.mazes[0], isDoubted('endpoints') && !isPicture))
const symbols = computed(() => shown.value.symbols ?? [])
const walls = computed(() => chosenWalls.value ?? symbols.value.flatMap(({ symbol, isWall }) => (isWall ? symbol : [])))
const isReady = computed(() => !reread.isRunning.value && !reread.error.value)

const summary = computed(() => {
  const [{ rows, cols, style }] = mazes.value
  const others = mazes.value.length > 1 ? `, the first of ${mazes.value.length} mazes` : ''
  return `${rows} × ${cols} ${style === 'blocks' ? 'blocks' : 'rooms'}${others}`
})

function toggleWall(symbol: string): void {
  const others = walls.value.filter((wall) => wall !== symbol)
  chosenWalls.value = others.length < walls.value.length ? others : [...others, symbol]
}
</script>

<template>
  <AppDialog
    title="Is this the right maze?"
    size="large"
    @close="emit('close')"
    @submit="isReady && emit('close', mazes)"
  >
    <SettingsAndPreview>
      <p class="callout">
        <span v-for="message in new Set(doubts.slice(0, 4).map((doubt) => doubt.message))" :key="message" class="doubt">
          {{ message }}
        </span>
      </p>
      <SelectField v-if="readings.length > 0" v-model="which" label="Read it as" :choices="readings" />
      <fieldset v-if="isDoubted('walls')">
        <legend class="hint">Symbols that are walls</legend>
        <div class="symbols row">
          <button
            v-for="{ symbol } in symbols"
            :key="symbol"
            type="button"
            class="button"
            :aria-pressed="walls.includes(symbol)"
            @click="toggleWall(symbol)"
          >
            {{ symbol === ' ' ? 'space' : symbol }}
          </button>
        </div>
      </fieldset>
      <CheckField
        v-else-if="inverts && (isPicture || symbols.length > 0)"
        v-model="invert"
        label="Swap wall and floor"
      />
      <CheckField v-if="isDoubted('labels')" v-model="labels" label="The first row or column is labels" />
      <SelectField v-if="choices.length > 1" v-model="endpoints" label="Start and end" :choices />
      <p v-if="reread.error.value" class="callout error" role="alert">{{ reread.error.value }}</p>
      <p class="hint">You can change any wall, and move the start and end, once it is open.</p>
      <template #preview>
        <div class="pair">
          <figure>
            <SourcePicture v-if="isPicture" :bytes class="sheet" />
            <SourceText v-else :bytes :excerpt="sourceText" class="sheet" />
            <figcaption class="hint">{{ label }}, from {{ name }}</figcaption>
          </figure>
          <figure :aria-busy="reread.isRunning.value">
            <MazePicture :maze="mazes[0]" :look class="sheet" />
            <figcaption class="hint" aria-live="polite">As read: {{ summary }}</figcaption>
          </figure>
        </div>
      </template>
    </SettingsAndPreview>
    <template #footer>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="!isReady" autofocus>Use this maze</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.doubt {
  display: block;
  overflow-wrap: anywhere;
}

fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  padding: 0 0 var(--space-1);
}

.symbols {
  flex-wrap: wrap;
}

.symbols .button {
  min-width: 40px;
}

.pair {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  grid-template-rows: minmax(0, 1fr);
  gap: var(--space-4);
  min-height: 0;
  padding: var(--space-4);
}

figure {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: var(--space-2);
  margin: 0;
}

.sheet {
  flex: 0 1 380px;
  min-height: 0;
}

[aria-busy='true'] .sheet {
  opacity: 0.6;
}

figcaption {
  overflow: hidden;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
