<script setup lang="ts">
import { onMounted, watch } from 'vue'
import { DIALOGS } from './components/dialogs'
import EditorCanvas from './components/EditorCanvas.vue'
import MazeInspector from './components/MazeInspector.vue'
import MazeStrip from './components/MazeStrip.vue'
import NoticeArea from './components/NoticeArea.vue'
import StatusBar from './components/StatusBar.vue'
import ToolBar from './components/ToolBar.vue'
import ToolRail from './components/ToolRail.vue'
import TopBar from './components/TopBar.vue'
import { startUp } from './composables/start-up'
import { useCommands } from './composables/use-commands'
import { useKeptFocus } from './composables/use-kept-focus'
import { useRecovery } from './composables/use-recovery'
import { useTransfers } from './composables/use-transfers'
import { ask } from './host/host'
import { useDialogs } from './stores/dialogs'
import { useFile } from './stores/file'

const file = useFile()
const dialogs = useDialogs()

useCommands()
useTransfers()
useKeptFocus()
useRecovery()
onMounted(startUp)

watch([() => file.state, () => file.isReady], async ([state]) => {
  document.title = `${state.name}${state.isModified ? ' •' : ''} – Mazewright`
  await ask('showDocument', state)
})
</script>

<template>
  <div class="window">
    <TopBar class="top" />
    <ToolRail />
    <main>
      <div class="stage">
        <template v-if="file.isReady">
          <EditorCanvas />
          <div class="bars"><ToolBar /></div>
        </template>
        <NoticeArea v-if="!dialogs.current" class="messages" />
      </div>
      <MazeStrip />
    </main>
    <MazeInspector />
    <StatusBar class="bottom" />
  </div>
  <component
    :is="DIALOGS[dialogs.current.name]"
    v-if="dialogs.current"
    :key="dialogs.current.id"
    v-bind="dialogs.current.props"
    @close="dialogs.current.close"
  />
</template>

<style scoped>
.window {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / auto minmax(0, 1fr) 248px;
  height: 100vh;
  overflow: hidden;
}

.top,
.bottom {
  grid-column: 1 / -1;
}

main {
  display: flex;
  flex-direction: column;
  border-inline: 1px solid var(--line);
}

.stage {
  position: relative;
  flex: 1;
  overflow: hidden;
  background: var(--surface-sunken);
}

/* Over the canvas, which would otherwise move under the pointer when a stroke sends an error away. */
.stage .messages {
  position: absolute;
  inset: auto 0 0;
}

.bars {
  position: absolute;
  inset: 6px var(--space-2) auto;
  display: flex;
  justify-content: center;
  pointer-events: none;
}

.bars :deep(.floating) {
  pointer-events: auto;
}

/* Only the pages that the Print dialog lays out go to paper. */
@media print {
  .window {
    display: none;
  }
}
</style>
