<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { counted } from '@shared/base/counts'
import { messageOf } from '@shared/base/result'
import { firstOutOfOrder, sortedByScore } from '@shared/book/order'
import { excerptLayout } from '@shared/document/layout'
import { drawnAs, type FormatName } from '@shared/formats/formats'
import { checkPlan, type Problem } from '@shared/pages/check'
import { drawingsOfPlan } from '@shared/pages/drawings'
import { planPages, type Plan } from '@shared/pages/plan'
import { isPoster } from '@shared/pages/poster'
import type { Puzzle } from '@shared/pages/puzzle'
import { printPages } from '../../output/print-pages'
import { saveDrawings } from '../../output/save-drawings'
import { screenTypesetter } from '../../output/screen-text'
import { useDocument } from '../../stores/document'
import { useNotices } from '../../stores/notices'
import AppDialog from '../kit/AppDialog.vue'
import FormButton from '../kit/FormButton.vue'
import SettingsAndPreview from '../kit/SettingsAndPreview.vue'
import PagePreview from './PagePreview.vue'
import PrintSettings from './PrintSettings.vue'
import ProblemList from './ProblemList.vue'
import { usePuzzles, type Scope } from './use-puzzles'

const emit = defineEmits<{ close: [] }>()

const doc = useDocument()
const scope = ref<Scope>(doc.layout.preset === 'sheet' && doc.layout.perPage === 1 ? 'this' : 'all')
const isExcerpt = computed(() => scope.value === 'this' && doc.mazes.length > 1)
const layout = computed(() => (isExcerpt.value ? excerptLayout(doc.layout, doc.maze) : doc.layout))
const { puzzles, error, fileName } = usePuzzles(scope)
const typesetter = screenTypesetter()

// The last plan stays in view while mazes are measured again.
const plan = shallowRef<Plan | null>(null)
const problems = shallowRef<Problem[]>([])
const refuse = (text: string): void => {
  plan.value = null
  problems.value = [{ text, puzzles: [], isFatal: true }]
}
watch([puzzles, layout, error], () => {
  if (error.value) return refuse(error.value)
  if (!puzzles.value) return
  try {
    plan.value = planPages(puzzles.value, layout.value, typesetter)
    problems.value = checkPlan(plan.value, layout.value, typesetter)
  } catch (failure) {
    refuse(messageOf(failure))
  }
})

const pages = computed(() => (plan.value ? [...plan.value.pages, ...plan.value.answerPages] : []))
const isBook = computed(() => layout.value.preset === 'book')
const isSending = ref(false)
const canSend = computed(() => puzzles.value && !isSending.value && !problems.value.some(({ isFatal }) => isFatal))

const summary = computed(() => {
  if (!plan.value || !puzzles.value) return ''
  const { pages, answerPages } = plan.value
  return [
    counted(puzzles.value.length, 'maze'),
    counted(pages.length, 'page'),
    ...(answerPages.length > 0 ? [counted(answerPages.length, 'answer page')] : []),
    ...(isBook.value && problems.value.length === 0 ? ['Meets Amazon KDP’s rules'] : []),
  ].join(' · ')
})

const firstEasier = computed(() => firstOutOfOrder(puzzles.value ?? [])?.number ?? null)

function sortByScore(): void {
  if (!puzzles.value) return
  const sorted = sortedByScore(puzzles.value).map(({ maze }) => maze)
  doc.setMazes(sorted, sorted.indexOf(doc.maze))
}

function goTo({ maze }: Puzzle): void {
  doc.select(doc.mazes.indexOf(maze))
  emit('close')
}

/** The main one is last. A book is for a print shop, and anything else for the printer here. */
const targets = computed(() =>
  isBook.value ? ['printer' as const, ...drawnAs('pages').reverse()] : [...drawnAs('pages'), 'printer' as const],
)

async function send(to: 'printer' | FormatName): Promise<void> {
  if (!plan.value || !canSend.value) return
  const { title, author } = layout.value.words
  const about = { title: title || (scope.value === 'this' ? doc.maze.title : ''), author }
  isSending.value = true
  try {
    const done = await (to === 'printer'
      ? printPages(pages.value)
      : saveDrawings(to, fileName.value, drawingsOfPlan(plan.value, about)))
    if (!done) return
    if (to !== 'printer') useNotices().tell(`Saved to “${done}”.`)
    emit('close')
  } finally {
    isSending.value = false
  }
}
</script>

<template>
  <AppDialog title="Print" size="large" @close="emit('close')">
    <SettingsAndPreview>
      <PrintSettings v-model:scope="scope" :plan :is-excerpt :first-easier @sort="sortByScore" />
      <template #preview>
        <ProblemList :problems @go-to="goTo" />
        <PagePreview
          v-if="plan"
          :pages
          :answers-from="plan.pages.length"
          :is-book
          :sheets-across="isPoster(layout) ? layout.poster.across : undefined"
        />
        <p v-else-if="problems.length === 0" class="hint waiting">Laying out the pages…</p>
      </template>
    </SettingsAndPreview>
    <template #footer>
      <p class="hint spacer">{{ summary }}</p>
      <FormButton
        v-for="to in targets"
        :key="to"
        :class="{ primary: to === targets.at(-1) }"
        :disabled="!canSend"
        @valid="send(to)"
      >
        {{ to === 'printer' ? 'Print' : `Save ${to.toUpperCase()}` }}
      </FormButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.waiting {
  margin: auto;
}
</style>
