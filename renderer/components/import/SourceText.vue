<script setup lang="ts">
import { computed } from 'vue'
import { Source } from '@shared/formats/source'

const MOST_BYTES = 20_000

const { bytes = new Uint8Array(), excerpt = '' } = defineProps<{ bytes?: Uint8Array; excerpt?: string }>()
const text = computed(
  () => excerpt || new Source(bytes.subarray(0, MOST_BYTES)).text + (bytes.length > MOST_BYTES ? '…' : ''),
)
</script>

<template>
  <pre tabindex="0" role="region" aria-label="The file’s text">{{ text }}</pre>
</template>

<style scoped>
pre {
  margin: 0;
  padding: var(--space-3);
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  font:
    var(--font-small) / 1.3 ui-monospace,
    Menlo,
    Consolas,
    monospace;
  tab-size: 6;
  user-select: text;
}
</style>
