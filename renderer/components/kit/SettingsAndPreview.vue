<!-- The body of a large dialog: settings that scroll, beside a preview that fills the rest. -->
<template>
  <div class="settings stack"><slot /></div>
  <div class="preview"><slot name="preview" /></div>
</template>

<style scoped>
.settings {
  flex: 0 0 340px;
  padding: var(--space-4);
  overflow-y: auto;
  border-right: 1px solid var(--line);
}

.preview {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  background: var(--surface-sunken);
}
</style>
