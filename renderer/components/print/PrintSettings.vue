<script setup lang="ts">
import { BookOpen, File, Files } from '@lucide/vue'
import { computed } from 'vue'
import {
  ANSWERS_PER_PAGE,
  MOST_SHEETS_A_SIDE,
  PER_PAGE,
  withPreset,
  type Layout,
  type Preset,
  type Shown,
  type Words,
} from '@shared/document/layout'
import { UNTITLED_BOOK } from '@shared/pages/compose'
import { onKdpTrim } from '@shared/pages/kdp'
import type { Plan } from '@shared/pages/plan'
import { isPoster } from '@shared/pages/poster'
import { reportingFailure } from '../../commands/command'
import { askToGenerate } from '../../commands/generate'
import { useDocument } from '../../stores/document'
import CheckField from '../kit/CheckField.vue'
import type { Choice } from '../kit/choice'
import FoldSection from '../kit/FoldSection.vue'
import NumberField from '../kit/NumberField.vue'
import SegmentedField from '../kit/SegmentedField.vue'
import SelectField from '../kit/SelectField.vue'
import LookPanel from './LookPanel.vue'
import MarginFields from './MarginFields.vue'
import PaperField from './PaperField.vue'
import { changeLayout, useLayoutFields, useLayoutPart } from './use-layout'
import { scopeChoices, type Scope } from './use-puzzles'
import WordField from './WordField.vue'

/** `isExcerpt`: one maze of many, which has no title page or page numbers. `firstEasier`: than the maze before it. */
defineProps<{ plan: Plan | null; isExcerpt: boolean; firstEasier: number | null }>()
const emit = defineEmits<{ sort: [] }>()
const scope = defineModel<Scope>('scope', { required: true })

const PRESETS: Choice<Preset>[] = [
  { value: 'sheet', label: 'Single sheet', icon: File },
  { value: 'class', label: 'Class set', icon: Files },
  { value: 'book', label: 'Book', icon: BookOpen },
]
const ANSWERS: Choice<Layout['answers']>[] = [
  { value: 'none', label: 'None' },
  { value: 'back', label: 'At the back' },
  { value: 'separate', label: 'In their own file' },
]
const counts = <Count extends number>(values: readonly Count[]): Choice<Count>[] =>
  values.map((value) => ({ value, label: String(value) }))
const SHOWN: Record<keyof Shown, string> = {
  numbers: 'Maze numbers',
  keyNumbers: 'Small numbers',
  level: 'Level',
  instruction: 'Instruction',
  nameAndDate: 'Name and date',
  pageNumbers: 'Page numbers',
  titlePage: 'Title page',
}
const WORD_ROWS: (keyof Words)[][] = [
  ['instruction'],
  ['maze', 'answers'],
  ['name', 'date'],
  ['easy', 'medium'],
  ['hard', 'expert'],
]
const labelOf = (word: string): string => `“${word[0].toUpperCase()}${word.slice(1)}”`

const doc = useDocument()
const layout = useLayoutFields()
const show = useLayoutPart('show')
const poster = useLayoutPart('poster')
const words = useLayoutPart('words')

const preset = computed({
  get: () => layout.preset,
  set(next) {
    changeLayout(next === 'book' ? onKdpTrim(withPreset(doc.layout, next)) : withPreset(doc.layout, next))
    scope.value = next === 'sheet' ? 'this' : 'all'
  },
})

const mazeTitle = computed({ get: () => doc.maze.title, set: doc.setTitle })
/** Small numbers matter only where the mazes have answers and no others. */
const shown = computed(() =>
  (Object.keys(SHOWN) as (keyof Shown)[]).filter(
    (key) => key !== 'keyNumbers' || (!show.numbers && layout.answers !== 'none'),
  ),
)

const makeMore = (): Promise<void> => reportingFailure(() => askToGenerate(layout.preset === 'book' ? 'book' : 'class'))
</script>

<template>
  <SegmentedField v-model="preset" label="Make a" :choices="PRESETS" />
  <SegmentedField v-if="doc.mazes.length > 1" v-model="scope" label="Mazes" :choices="scopeChoices(doc.mazes.length)" />
  <div v-else-if="preset !== 'sheet'" class="row">
    <p class="hint spacer">This document has one maze.</p>
    <button type="button" class="button small" @click="makeMore">Make more</button>
  </div>
  <div v-if="firstEasier && preset === 'book'" class="row">
    <p class="hint spacer">Maze {{ firstEasier }} is easier than the one before.</p>
    <button type="button" class="button small" @click="emit('sort')">Sort by score</button>
  </div>
  <WordField
    v-if="(scope === 'this' || doc.mazes.length === 1) && !isPoster(doc.layout)"
    v-model="mazeTitle"
    label="Maze title"
    placeholder="Above this maze only"
  />
  <WordField
    v-if="!isPoster(doc.layout)"
    v-model="words.title"
    label="Document title"
    :placeholder="show.titlePage && !isExcerpt ? UNTITLED_BOOK : 'At the top of every page'"
  />
  <div v-if="show.titlePage && !isExcerpt" class="columns">
    <WordField v-model="words.subtitle" label="Subtitle" />
    <WordField v-model="words.author" label="Author" />
  </div>
  <PaperField><SelectField v-model="layout.answers" label="Answers" :choices="ANSWERS" /></PaperField>

  <FoldSection title="Pages">
    <div v-if="!isExcerpt" class="columns">
      <SegmentedField v-model="layout.perPage" label="Mazes a page" :choices="counts(PER_PAGE)" />
      <SegmentedField
        v-if="layout.answers !== 'none'"
        v-model="layout.answersPerPage"
        label="Answers a page"
        :choices="counts(ANSWERS_PER_PAGE)"
      />
    </div>
    <p v-if="plan?.hasThinnedAnswers" class="hint">Some pages have fewer answers, so that they can be read.</p>
    <div class="checks">
      <CheckField
        v-for="key in shown"
        :key
        v-model="show[key]"
        :label="SHOWN[key]"
        :disabled="isExcerpt && (key === 'titlePage' || key === 'pageNumbers')"
      />
      <CheckField
        v-model="layout.blankBacks"
        label="Blank backs"
        :disabled="isExcerpt"
        title="Keeps a marker from bleeding into the next puzzle"
      />
      <button v-if="firstEasier && preset !== 'book'" type="button" class="button small" @click="emit('sort')">
        Sort by score
      </button>
    </div>
  </FoldSection>
  <FoldSection v-if="preset !== 'book'" title="Poster" :open="isPoster(doc.layout)">
    <div class="columns">
      <NumberField v-model="poster.across" label="Sheets across" :min="1" :max="MOST_SHEETS_A_SIDE" />
      <NumberField v-model="poster.down" label="Sheets down" :min="1" :max="MOST_SHEETS_A_SIDE" />
    </div>
    <p class="hint">Cut each sheet at its left and top marks, and glue it up to the marks of the one before.</p>
  </FoldSection>
  <FoldSection title="Margins and orientation"><MarginFields :page-count="plan?.pages.length ?? 1" /></FoldSection>
  <FoldSection title="Words">
    <div v-for="row in WORD_ROWS" :key="row[0]" class="columns">
      <WordField
        v-for="word in row"
        :key="word"
        v-model="words[word]"
        :label="word === 'instruction' ? 'Instruction line' : labelOf(word)"
      />
    </div>
    <p class="hint">The number follows the word for “Maze”, or stands where you put a #.</p>
  </FoldSection>
  <FoldSection title="Look"><LookPanel /></FoldSection>
</template>

<style scoped>
.checks {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-1) var(--space-2);
}
</style>
