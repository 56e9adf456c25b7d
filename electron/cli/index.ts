#!/usr/bin/env node
import './check-node.js'

// Loaded only now, because an older Node may not even parse it.
void import('./run').then(({ runCommand }) =>
  runCommand(process.argv.slice(2), (files) => import('./launch').then(({ launchApp }) => launchApp(files))),
)
