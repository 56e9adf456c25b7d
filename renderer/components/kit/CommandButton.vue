<script setup lang="ts">
import { isEnabled, runCommand, type Command } from '../../commands/command'
import { describeShortcut } from '../../commands/shortcuts'

/** `icon` shows the icon alone. A slot replaces the label. */
defineProps<{ command: Command; icon?: boolean }>()
</script>

<template>
  <button
    type="button"
    class="button"
    :class="{ icon }"
    :disabled="!isEnabled(command)"
    :aria-label="icon ? command.label : undefined"
    :aria-pressed="command.isChecked?.()"
    :title="command.shortcut ? `${command.label} (${describeShortcut(command.shortcut)})` : command.label"
    @click="runCommand(command)"
  >
    <component :is="command.icon" v-if="command.icon" />
    <slot v-if="!icon">{{ command.label }}</slot>
  </button>
</template>
