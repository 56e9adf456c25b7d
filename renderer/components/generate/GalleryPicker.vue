<script lang="ts">
import emojiFont from '@expo-google-fonts/noto-emoji/300Light/NotoEmoji_300Light.ttf?url'
import { Search } from '@lucide/vue'
import { computed, nextTick, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import { searchSubjects, subjectFor } from '@shared/figure/gallery/search'
import { SUBJECTS } from '@shared/figure/gallery/subjects'
import SubjectTile from './SubjectTile.vue'

// It is fetched when a tile first needs it.
document.fonts.add(new FontFace('Gallery', `url(${emojiFont})`, { display: 'block' }))
</script>

<script setup lang="ts">
/** A subject's name or an emoji. Empty for no picture. */
const chosen = defineModel<string>({ required: true })
defineEmits<{ spell: [words: string] }>()
const group = useId()
const list = useTemplateRef('list')
const typed = ref('')

const found = computed(() => (typed.value.trim() ? searchSubjects(typed.value) : null))
const sections = computed(() => {
  if (found.value) return new Map([['', found.value]])
  const remembered = subjectFor(chosen.value)
  const typedEmoji = remembered && !SUBJECTS.includes(remembered) ? [remembered] : []
  return Map.groupBy([...SUBJECTS, ...typedEmoji], ({ theme }) => theme)
})

const showChosen = (): void => list.value?.querySelector(':checked')?.scrollIntoView({ block: 'center' })
// The dialog opens after its parts are mounted.
onMounted(() => nextTick(showChosen))
watch(found, (subjects) => subjects && (chosen.value = subjects[0]?.name ?? ''))
watch(found, showChosen, { flush: 'post' })

/** Left alone, these keys would go sideways, as in any group of radio buttons. */
function moveByRow({ target }: KeyboardEvent, step: 1 | -1): void {
  const tiles = [...(list.value?.querySelectorAll('input') ?? [])]
  if (step < 0) tiles.reverse()
  const { top, left } = (target as HTMLElement).getBoundingClientRect()
  const next = tiles.slice(tiles.indexOf(target as HTMLInputElement)).find((tile) => {
    const box = tile.getBoundingClientRect()
    return box.top !== top && Math.abs(box.left - left) < 1
  })
  next?.focus()
  next?.click()
}
</script>

<template>
  <div class="gallery">
    <div class="row">
      <label class="search spacer">
        <Search />
        <input
          v-model="typed"
          type="text"
          aria-label="Search pictures"
          placeholder="Dinosaur, rocket, any emoji…"
          autofocus
        />
      </label>
      <button type="button" class="button" :aria-pressed="!chosen" @click="chosen = typed = ''">None</button>
    </div>
    <div
      ref="list"
      class="list"
      role="radiogroup"
      aria-label="Pictures"
      @keydown.down.prevent="moveByRow($event, 1)"
      @keydown.up.prevent="moveByRow($event, -1)"
    >
      <div v-for="[theme, subjects] in sections" :key="theme" class="tiles">
        <h3 v-if="theme" class="hint">{{ theme }}</h3>
        <SubjectTile
          v-for="subject in subjects"
          :key="subject.name"
          :subject
          :group
          :is-chosen="subject.name === chosen"
          @choose="chosen = subject.name"
        />
      </div>
      <p class="hint" aria-live="polite">
        {{ found?.length === 0 ? 'No picture has that name. Try another word, or paste an emoji.' : '' }}
      </p>
      <button v-if="found?.length === 0" type="button" class="button" @click="$emit('spell', typed)">
        Use it as a name
      </button>
    </div>
  </div>
</template>

<style scoped>
.gallery {
  display: flex;
  flex: 1 0 200px;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 0;
}

.search {
  position: relative;
}

.search svg {
  position: absolute;
  top: var(--space-2);
  left: var(--space-2);
  color: var(--text-muted);
}

.search input {
  padding-left: 30px;
}

.list {
  flex: 1 1 0;
  margin-inline: calc(-1 * var(--space-1));
  padding: var(--space-1);
  overflow-y: scroll;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: var(--space-1);
  margin-bottom: var(--space-3);
}

p {
  margin-bottom: var(--space-2);
}

h3 {
  grid-column: 1 / -1;
  font-size: var(--font-small);
}
</style>
