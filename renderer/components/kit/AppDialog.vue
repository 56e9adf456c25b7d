<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { useNotices } from '../../stores/notices'
import NoticeArea from '../NoticeArea.vue'

/** `large` fills most of the window. It and `wide` leave the body's padding and scrolling to the content. */
const { size = 'small' } = defineProps<{ title: string; size?: 'small' | 'medium' | 'wide' | 'large' }>()
const emit = defineEmits<{ close: []; submit: [] }>()

const notices = useNotices()
const titleId = useId()
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())
// Closing it, unlike removing it, gives the focus back.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog ref="dialog" :class="size" :aria-labelledby="titleId" @cancel.self.prevent="emit('close')">
    <form @submit.prevent="emit('submit')" @input="notices.makeWay">
      <h2 :id="titleId">{{ title }}</h2>
      <div class="body"><slot /></div>
      <!-- All outside a modal dialog is inert, so messages and Stop have to be in here. -->
      <NoticeArea />
      <div v-if="$slots.footer" class="footer row"><slot name="footer" /></div>
      <button type="button" class="close button quiet icon" aria-label="Close" @click="emit('close')"><X /></button>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 400px;
  max-width: calc(100vw - 32px);
  max-height: calc(100vh - 32px);
  padding: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow);
  color: inherit;
}

dialog[open] {
  display: flex;
}

dialog::backdrop {
  background: #0b0c1073;
}

.medium {
  width: max(720px, 40vw);
}

.wide {
  width: 1040px;
}

.large {
  width: max(1040px, 64vw);
  height: max(740px, 76vh);
}

form {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

h2 {
  flex: none;
  padding: var(--space-3) 52px var(--space-3) var(--space-4);
  overflow: hidden;
  border-bottom: 1px solid var(--line);
  font-size: var(--font-large);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.body {
  flex: 1 1 auto;
  min-height: 0;
  padding: var(--space-4);
  overflow: auto;
}

:is(.wide, .large) .body {
  display: flex;
  padding: 0;
  overflow: hidden;
}

.footer {
  flex: none;
  justify-content: flex-end;
  padding: var(--space-3) var(--space-4);
  border-top: 1px solid var(--line);
}

.close {
  position: absolute;
  top: var(--space-2);
  right: var(--space-2);
}
</style>
