<script setup lang="ts">
import { TOOL_COMMANDS } from '../commands/tools'
import CommandButton from './kit/CommandButton.vue'
</script>

<template>
  <nav aria-label="Tools">
    <div v-for="(group, at) in TOOL_COMMANDS" :key="at">
      <CommandButton
        v-for="command in group"
        :key="command.id"
        :command
        class="quiet"
        :aria-keyshortcuts="command.shortcut"
      >
        {{ command.label }}<span class="spacer" /><kbd aria-hidden="true">{{ command.shortcut }}</kbd>
      </CommandButton>
    </div>
  </nav>
</template>

<style scoped>
nav {
  width: 140px;
  padding-inline: var(--space-2);
  overflow-y: auto;
}

div {
  display: grid;
  gap: 1px;
  padding-block: var(--space-2);
}

div + div {
  border-top: 1px solid var(--line);
}

.button {
  gap: var(--space-2);
}

.spacer {
  margin-inline: calc(-1 * var(--space-1));
}

kbd {
  width: 12px;
  font-weight: 400;
}
</style>
