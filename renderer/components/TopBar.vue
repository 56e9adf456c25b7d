<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { redo, undo } from '../commands/edit'
import { newMaze, open, save } from '../commands/file'
import { generate } from '../commands/generate'
import { print } from '../commands/output'
import { solve } from '../commands/solve'
import { useFile } from '../stores/file'
import CommandButton from './kit/CommandButton.vue'
import ReopenButton from './ReopenButton.vue'

const BrowserMenu = IS_DESKTOP ? null : defineAsyncComponent(() => import('./BrowserMenu.vue'))
const file = useFile()
</script>

<template>
  <header :inert="!file.isReady">
    <div class="row start">
      <component :is="BrowserMenu" v-if="BrowserMenu" />
      <CommandButton :command="newMaze" class="quiet">New</CommandButton>
      <CommandButton :command="open" class="quiet">Open</CommandButton>
      <CommandButton :command="save" class="quiet" />
      <span class="divider" />
      <CommandButton :command="undo" class="quiet" icon />
      <CommandButton :command="redo" class="quiet" icon />
    </div>
    <div class="row name">
      <h1 :title="file.state.name">{{ file.state.name }}</h1>
      <span class="hint edited" :class="{ shown: file.state.isModified }">Edited</span>
      <ReopenButton />
    </div>
    <div class="row end">
      <CommandButton :command="generate" />
      <CommandButton :command="solve" />
      <CommandButton :command="print" class="primary" />
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: 1fr minmax(0, auto) 1fr;
  gap: var(--space-4);
  min-width: 0;
  padding: var(--space-2);
  border-bottom: 1px solid var(--line);
}

.start {
  gap: 2px;
}

h1 {
  overflow: hidden;
  font-size: inherit;
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.end {
  justify-content: flex-end;
}

.edited:not(.shown) {
  visibility: hidden;
}
</style>
