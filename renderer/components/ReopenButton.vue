<script setup lang="ts">
import { History } from '@lucide/vue'
import { reportingFailure } from '../commands/command'
import { useFile } from '../stores/file'

const file = useFile()
const reopen = (): Promise<void> => reportingFailure(() => file.lastFile && file.open(file.lastFile))
</script>

<!-- Offers the last document for as long as the first maze is untouched. It asks nothing and covers nothing. -->
<template>
  <button
    v-if="file.lastFile && file.isPristine"
    type="button"
    class="button reopen"
    :title="file.lastFile.name"
    @click="reopen"
  >
    <History />
    <span>Reopen “{{ file.lastFile.name }}”</span>
  </button>
</template>

<style scoped>
.reopen {
  flex: 0 1 auto;
  min-width: 0;
}

span {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
