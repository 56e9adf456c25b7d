<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, ref } from 'vue'
import { safeFileName } from '@shared/formats/file-names'
import { FORMATS, DATA_FORMATS, type FormatName } from '@shared/formats/formats'
import { refusalOf } from '@shared/formats/refusal'
import { Source } from '@shared/formats/source'
import { ask } from '../../host/host'
import { useDocument } from '../../stores/document'
import { useFile } from '../../stores/file'
import { useNotices } from '../../stores/notices'
import { useJobResult } from '../../stores/use-job-result'
import AppDialog from '../kit/AppDialog.vue'
import CheckField from '../kit/CheckField.vue'
import SourceText from './SourceText.vue'

const MOST_COPIED_BYTES = 10_000_000
const OFFERED = DATA_FORMATS.filter((name) => name !== 'maze')

const emit = defineEmits<{ close: [] }>()
const doc = useDocument()

const remembered = useLocalStorage<FormatName>('export-data-format', 'matrix')
const format = computed({
  get: () => OFFERED.find((name) => name === remembered.value) ?? 'matrix',
  set: (name) => (remembered.value = name),
})
const wantsAll = ref(false)
const mazes = computed(() => (wantsAll.value ? [...doc.mazes] : [doc.maze]))
const refusal = computed(() => refusalOf(format.value, mazes.value))

const { result: files, error } = useJobResult('write', () =>
  refusal.value ? null : { format: format.value, mazes: mazes.value, layout: doc.layout },
)
const note = computed(() => [FORMATS[format.value].note, ...(files.value?.[0].changes ?? [])].join(' '))
const mayCopy = computed(() => files.value?.length === 1 && files.value[0].bytes.length <= MOST_COPIED_BYTES)

async function save(): Promise<void> {
  if (!files.value) return
  const main = `${safeFileName((!wantsAll.value && doc.maze.title) || useFile().state.name)}.${FORMATS[format.value].extensions[0]}`
  const chosen = await ask(
    'exportFiles',
    files.value.map(({ name, bytes }) => ({ name: name ?? main, bytes, isCompanion: name !== undefined })),
  )
  if (chosen) finish(`Exported to “${chosen}”.`)
}

async function copy(): Promise<void> {
  if (!files.value) return
  await ask('copyText', new Source(files.value[0].bytes).text)
  finish('Copied.')
}

function finish(news: string): void {
  emit('close')
  useNotices().tell(news)
}
</script>

<template>
  <AppDialog title="Export for a game or program" size="medium" @close="emit('close')" @submit="save">
    <div class="layout">
      <div class="stack">
        <fieldset>
          <legend class="visually-hidden">Format</legend>
          <label v-for="name in OFFERED" :key="name" class="format row">
            <input v-model="format" type="radio" name="format" :value="name" :autofocus="name === format" />
            <span class="spacer">{{ FORMATS[name].label }}</span>
            <span class="hint">.{{ FORMATS[name].extensions[0] }}</span>
          </label>
        </fieldset>
        <CheckField v-if="doc.mazes.length > 1" v-model="wantsAll" :label="`All ${doc.mazes.length} mazes`" />
      </div>
      <div class="result stack">
        <p v-if="refusal ?? error" class="callout error" role="alert">{{ refusal ?? error }}</p>
        <template v-else>
          <SourceText :bytes="files?.[0].bytes" class="text" />
          <p class="hint">{{ note }}</p>
        </template>
      </div>
    </div>
    <template #footer>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button type="button" class="button" :disabled="!mayCopy" @click="copy">Copy</button>
      <button class="button primary" :disabled="!files">Save…</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: 210px minmax(0, 1fr);
  gap: var(--space-4);
}

fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}

.format {
  height: var(--control-height);
  padding-inline: var(--space-2);
  border-radius: var(--radius);
}

.format:hover {
  background: var(--hover);
}

.format:has(:checked) {
  background: var(--accent-soft);
  color: var(--accent-text);
  font-weight: 600;
}

.format input {
  margin: 0;
}

.result {
  height: max(340px, 45vh);
}

.text {
  flex: 1;
}
</style>
