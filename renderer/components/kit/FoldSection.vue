<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

defineProps<{ title: string }>()
const isOpen = defineModel<boolean>('open', { default: false })
</script>

<template>
  <details :open="isOpen" @toggle="isOpen = $event.newState === 'open'">
    <summary class="row">{{ title }}<span class="spacer" /><ChevronRight /></summary>
    <div v-if="isOpen" class="stack"><slot /></div>
  </details>
</template>

<style scoped>
details {
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}

summary {
  min-height: 28px;
  border-radius: var(--radius);
  font-weight: 600;
}

summary svg {
  color: var(--text-muted);
  transition: rotate 0.12s;
}

[open] > summary svg {
  rotate: 90deg;
}

.stack {
  padding-top: var(--space-2);
}
</style>
