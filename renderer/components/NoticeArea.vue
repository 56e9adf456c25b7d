<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { useNotices } from '../stores/notices'
import { useTasks } from '../stores/tasks'

const notices = useNotices()
const tasks = useTasks()
</script>

<template>
  <div class="notices" aria-live="polite">
    <div class="passing">
      <div v-for="task in tasks.running.slice(0, 1)" :key="task.label" class="task floating row">
        <span>{{ task.label }}</span>
        <progress v-if="task.progress === null" :aria-label="task.label" />
        <progress v-else :aria-label="task.label" :value="task.progress" />
        <button type="button" class="button small" @click="task.cancel">Stop</button>
      </div>
      <p v-if="notices.notice?.kind === 'news'" class="news floating">{{ notices.notice.text }}</p>
    </div>
    <div v-if="notices.notice && notices.notice.kind !== 'news'" class="error row">
      <CircleAlert />
      <p role="alert" class="spacer">{{ notices.notice.text }}</p>
      <button type="button" class="button quiet small icon" aria-label="Dismiss" @click="notices.dismiss"><X /></button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: relative;
  flex: none;
}

/* These float over what is above. An error stays, so it has a row of its own and covers nothing. */
.passing {
  position: absolute;
  z-index: 10;
  inset: auto var(--space-4) calc(100% + var(--space-2));
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  pointer-events: none;
}

.error {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  background: var(--danger-soft);
  overflow-wrap: anywhere;
}

.floating {
  max-width: 560px;
  padding: var(--space-2) var(--space-3);
  overflow-wrap: anywhere;
}

.task,
.error {
  pointer-events: auto;
  user-select: text;
}

.error > svg {
  color: var(--danger);
}

.news {
  border: 0;
  background: var(--text);
  color: var(--surface);
}

/* Most work is over before this shows. */
.task {
  animation: appear 0s 0.3s backwards;
}

@keyframes appear {
  from {
    visibility: hidden;
  }
}
</style>
