<script setup lang="ts">
import { version } from '../../package.json'
import { MENUS } from '../commands/menus'
import { describeShortcut } from '../commands/shortcuts'
import AppDialog from './kit/AppDialog.vue'

const emit = defineEmits<{ close: [] }>()

const JOBS = [
  ['Print a maze', 'Generate… makes one in a picture or a name, at the level you choose. Print… shows the page.'],
  [
    'Many at once',
    'In Generate…, set How many to 30 or 100. It leads to a class set or a book, and every maze can still be edited.',
  ],
  [
    'Draw your own',
    'Draw the solution with Route and let the maze grow around it, or draw walls and use the repairs beside the verdict.',
  ],
  [
    'Bring one in',
    'Open, drop or paste a matrix, a text maze, a micromouse file or a picture. Solve, then Watch, shows each method at work.',
  ],
]

const ON_THE_CANVAS = [
  ['Erase', 'Right button'],
  ['Straight line', 'Shift+drag'],
  ['Pan', 'Space+drag, middle button'],
  ['Zoom', `${describeShortcut('CmdOrCtrl+wheel')}, pinch`],
  ['Move the cursor', 'Arrows'],
  ['Use the tool', 'Enter'],
  ['Drag the tool', 'Shift+arrows'],
  ['Switch a thin wall', '1 to 6'],
  ['Cut, copy, paste', `${describeShortcut('CmdOrCtrl+X')}, C, V`],
]

const sections = [
  { label: 'On the maze', rows: ON_THE_CANVAS },
  ...MENUS.map(({ label, entries }) => ({
    label,
    rows: entries.flatMap((entry) =>
      typeof entry !== 'string' && entry.shortcut ? [[entry.label, describeShortcut(entry.shortcut)]] : [],
    ),
  })),
]
</script>

<template>
  <AppDialog title="Help and keys" size="wide" @close="emit('close')">
    <div class="sheet" tabindex="0" role="region" aria-label="Help">
      <div class="jobs">
        <section v-for="[name, how] in JOBS" :key="name">
          <h3>{{ name }}</h3>
          <p class="hint">{{ how }}</p>
        </section>
      </div>
      <div class="keys">
        <section v-for="{ label, rows } in sections" :key="label">
          <h3>{{ label }}</h3>
          <dl>
            <div v-for="[action, keys] in rows" :key="action" class="row">
              <dt class="spacer">{{ action }}</dt>
              <dd>
                <kbd>{{ keys }}</kbd>
              </dd>
            </div>
          </dl>
        </section>
      </div>
      <p class="hint">
        Mazewright {{ version }}, MIT licence. It works offline, and what you make with it is yours to sell.
      </p>
    </div>
  </AppDialog>
</template>

<style scoped>
.sheet {
  flex: 1;
  padding: var(--space-4) var(--space-5);
  overflow-y: auto;
  outline: 0;
}

.jobs {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: var(--space-2);
  margin-bottom: var(--space-5);
}

.jobs section {
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--surface-sunken);
}

.keys {
  column-count: 3;
  column-gap: 40px;
}

.keys section {
  padding-bottom: var(--space-4);
  break-inside: avoid;
}

h3 {
  margin-bottom: var(--space-1);
}

dl .row {
  min-height: 23px;
}
</style>
