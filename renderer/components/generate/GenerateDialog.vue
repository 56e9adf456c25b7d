<script setup lang="ts">
import { Shuffle } from '@lucide/vue'
import { until } from '@vueuse/core'
import { computed, ref } from 'vue'
import { counted, formatCount } from '@shared/base/counts'
import { LIMITS } from '@shared/base/limits'
import type { Preset } from '@shared/document/layout'
import { countCells } from '@shared/maze/grid-of'
import { LEVEL_LABELS, LEVELS } from '@shared/maze/level'
import type { Generation } from '../../stores/dialogs'
import { useDocument } from '../../stores/document'
import { randomSeed } from '../../stores/maze-jobs'
import { useTasks } from '../../stores/tasks'
import { useJobResult } from '../../stores/use-job-result'
import AppDialog from '../kit/AppDialog.vue'
import type { Choice } from '../kit/choice'
import FoldSection from '../kit/FoldSection.vue'
import FormButton from '../kit/FormButton.vue'
import NumberField from '../kit/NumberField.vue'
import SegmentedField from '../kit/SegmentedField.vue'
import SelectField from '../kit/SelectField.vue'
import SettingsAndPreview from '../kit/SettingsAndPreview.vue'
import StylePicker from '../print/StylePicker.vue'
import { AMOUNTS, defaultForm, type Form } from './form'
import GeneratePreview from './GeneratePreview.vue'
import MoreSettings from './MoreSettings.vue'
import PictureSettings from './PictureSettings.vue'
import { useGenerateForm } from './use-generate-form'

/** Beyond this a preview is a grey blur, and slow. */
const MOST_PREVIEWED_ROOMS = 250_000

const { makes = 'sheet' } = defineProps<{ makes?: Preset }>()
const emit = defineEmits<{ close: [generation?: Generation] }>()
const doc = useDocument()
const tasks = useTasks()
const state = useGenerateForm(AMOUNTS[makes])
const { form, seed, settings, sizes, problem, lacking } = state

const RAMP_CHOICES: Choice<Form['ramp']>[] = [
  { value: 'none', label: 'All at one level' },
  { value: 'easy..medium', label: 'Easy to medium' },
  { value: 'easy..hard', label: 'Easy to hard' },
  { value: 'easy..expert', label: 'Easy to expert' },
  { value: 'medium..hard', label: 'Medium to hard' },
  { value: 'medium..expert', label: 'Medium to expert' },
  { value: 'hard..expert', label: 'Hard to expert' },
]
const level = computed({
  get: () => (form.count > 1 && form.ramp !== 'none' ? null : form.level),
  set: (level) => Object.assign(form, { level, ramp: 'none' }),
})

// What is folded away must not act unseen.
const usual = defaultForm()
const FOLDED = ['sizeBy', 'shape', 'style', 'algorithm', 'branching', 'loops', 'weave', 'endpoints'] as const
const showsMore = ref(FOLDED.some((key) => form[key] !== usual[key]))

const levels = computed((): Choice<Form['level'] | null>[] => [
  ...LEVELS.map((value) => ({ value, label: LEVEL_LABELS[value] })),
  ...(showsMore.value || form.level === 'any' ? [{ value: 'any', label: 'Any' } as const] : []),
])

const isHuge = computed(() => sizes.value.some((size) => countCells(size) > MOST_PREVIEWED_ROOMS))
const { result: preview, error } = useJobResult('previewGenerate', () => (isHuge.value ? null : settings.value))

const isWorking = ref(false)
const canGenerate = computed(() => !problem.value && !lacking.value && !error.value && !isWorking.value)

async function generate(adds: boolean): Promise<void> {
  if (!canGenerate.value) return
  isWorking.value = true
  try {
    // Enter may come before the figure of what was just typed.
    await until(() => settings.value ?? problem.value ?? lacking.value).toBeTruthy()
    const asked = settings.value
    if (!asked) return
    const generated =
      (asked.count === 1 && preview.value) || (await tasks.run('Generating…', 'generateWithNotes', asked))
    if (generated) emit('close', { ...generated, settings: asked, adds })
  } finally {
    isWorking.value = false
  }
}

/** The main button and the other. Each says what becomes of the mazes that are there, and the main one spares a book. */
const actions = computed(() => {
  const many = counted(form.count, 'maze')
  const add = { adds: true, label: 'Add to document' }
  if (doc.mazes.length === 1) return [{ adds: false, label: form.count === 1 ? 'Generate' : `Generate ${many}` }, add]
  if (form.count === 1) return [{ adds: false, label: `Replace maze ${doc.index + 1}` }, add]
  return [
    { adds: true, label: `Add ${many}` },
    { adds: false, label: `Replace all ${formatCount(doc.mazes.length)}` },
  ]
})
</script>

<template>
  <AppDialog title="Generate" size="large" @close="emit('close')" @submit="generate(actions[0].adds)">
    <SettingsAndPreview>
      <PictureSettings :state />
      <FoldSection v-model:open="showsMore" title="More options">
        <MoreSettings :state />
        <button type="button" class="button" @click="Object.assign(form, usual)">Reset</button>
      </FoldSection>
      <template #preview>
        <GeneratePreview
          :preview
          :problem="problem ?? error"
          :remark="lacking ?? (isHuge ? 'Too large to preview.' : null)"
        />
        <div class="choices">
          <SegmentedField v-model="level" label="Level" :choices="levels" />
          <StylePicker
            :model-value="form.drawingStyle ?? doc.layout.look.style"
            @update:model-value="(style) => (form.drawingStyle = style)"
          />
        </div>
      </template>
    </SettingsAndPreview>
    <template #footer>
      <NumberField v-model="form.count" class="inline count" label="How many" :min="1" :max="LIMITS.mazes" />
      <SelectField v-if="form.count > 1" v-model="form.ramp" class="inline" label="Order" :choices="RAMP_CHOICES" />
      <button type="button" class="button quiet" @click="seed = randomSeed()"><Shuffle />Shuffle</button>
      <span class="spacer" />
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <FormButton :disabled="!canGenerate" @valid="generate(actions[1].adds)">{{ actions[1].label }}</FormButton>
      <button class="button primary" :disabled="!canGenerate">{{ actions[0].label }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-5);
  padding: var(--space-2) var(--space-4) var(--space-3);
  border-top: 1px solid var(--line);
  background: var(--surface);
}

label.inline {
  display: flex;
  flex-direction: row;
  align-items: center;
  gap: var(--space-2);
  white-space: nowrap;
}

.count {
  width: 140px;
}
</style>
