<script setup lang="ts">
import { Check, ChevronRight, Menu } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
  DropdownMenuTrigger,
} from 'reka-ui'
import { isEnabled, runCommand } from '../commands/command'
import { MENUS } from '../commands/menus'
import { describeShortcut } from '../commands/shortcuts'
</script>

<!-- Stands in for the native menu bar. -->
<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="button quiet icon" aria-label="Menu"><Menu /></DropdownMenuTrigger>
    <DropdownMenuContent class="browser-menu floating" align="start" :side-offset="4">
      <DropdownMenuSub v-for="menu in MENUS" :key="menu.label">
        <DropdownMenuSubTrigger class="row"
          >{{ menu.label }}<span class="spacer" /><ChevronRight
        /></DropdownMenuSubTrigger>
        <DropdownMenuSubContent class="browser-menu floating" :side-offset="6">
          <template v-for="(entry, at) in menu.entries" :key="at">
            <DropdownMenuItem
              v-if="typeof entry !== 'string'"
              class="row"
              :disabled="!isEnabled(entry)"
              @select="runCommand(entry)"
            >
              {{ entry.label }}<Check v-if="entry.isChecked?.()" /><span class="spacer" />
              <kbd v-if="entry.shortcut" aria-hidden="true">{{ describeShortcut(entry.shortcut) }}</kbd>
            </DropdownMenuItem>
            <DropdownMenuSeparator v-else-if="entry === 'separator'" />
          </template>
        </DropdownMenuSubContent>
      </DropdownMenuSub>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<style>
.browser-menu {
  z-index: 20;
  min-width: 150px;
  padding: var(--space-1);
  outline: 0;

  [role='menuitem'] {
    height: 28px;
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    outline: 0;
    white-space: nowrap;
  }

  [data-highlighted],
  [role='menuitem'][data-state='open'] {
    background: var(--accent-soft);
  }

  [data-disabled] {
    opacity: 0.45;
  }

  [role='separator'] {
    margin-block: var(--space-1);
    border-top: 1px solid var(--line);
  }

  kbd {
    margin-left: var(--space-4);
  }
}
</style>
