<script setup lang="ts">
defineProps<{ label: string }>()
</script>

<template>
  <label>
    <span class="hint">{{ label }}</span>
    <slot />
  </label>
</template>

<style scoped>
label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-1);
}
</style>
