#!/usr/bin/env node
import { messageOf } from '@shared/result'
import { CommanderError } from 'commander'
import { createProgram } from './program'
import { BAD_INPUT, complain } from './terminal'

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader, such as `head`, has had all it wants.
  if (error.code === 'EPIPE') process.exit()
  complain(`Could not write to standard output: ${error.message}`)
  process.exit(BAD_INPUT)
})
process.stderr.on('error', () => undefined)

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError && error.exitCode === 0) return
    complain(error instanceof CommanderError ? error.message.replace(/^error: /, '') : messageOf(error))
    process.exitCode = BAD_INPUT
  })
