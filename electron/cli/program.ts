import { SOLVER_NAMES } from '@shared/solve/solvers'
import { Command } from 'commander'
import { version } from '../../package.json'
import { choice, withGenerateFlags, withReadFlags, withWriteFlags } from './flags'
import { open, type OpenWindow } from './open'

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  mazewright ${line}`).join('\n')}`

const BOOK = 'generate --count 100 --difficulty easy..hard --paper 8.5x11 --kdp -o book.pdf'
const DEFAULTS = `
The difficulty is medium, or any with --algorithm or --branching, or above 10,000 rooms.
Without a size, easy is 10 x 10, medium 20 x 20, hard 30 x 30 and expert 40 x 40.
`
const STATUS = '\n\nExit status: 0 done, 1 solve found no route, 2 bad usage or input.'

/** Each subcommand's code loads only when it runs, so that `--help` is quick. */
export function createProgram(openWindow: OpenWindow): Command {
  const program = new Command('mazewright')
    .description('Draw, generate, solve and print mazes. With no command, opens the desktop app.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .argument('[file...]', 'to open in the app')
    .usage('[FILE] | COMMAND [options]')
    .helpCommand(true)
    .action((files) => open(files, openWindow))
    .addHelpText(
      'after',
      examples(
        'generate --rows 10 --cols 15',
        BOOK,
        'solve maze.png --json',
        'convert maze.txt -o maze.svg',
        'help generate',
      ) + STATUS,
    )

  withWriteFlags(withGenerateFlags(program.command('generate')))
    .description('make mazes')
    .action(async (flags) => (await import('./generate')).generateCommand(flags))
    .addHelpText(
      'after',
      DEFAULTS +
        examples(
          'generate --difficulty hard --seed 7 -o maze.png',
          'generate --outline dinosaur --difficulty easy -o dinosaur.pdf',
          'generate --text "Anna Sofía" -o anna.pdf',
          'generate --shape circle --rings 12 -o round.svg',
          BOOK,
        ),
    )

  program
    .command('gallery')
    .argument('[words...]', 'to search for')
    .description('list the names that generate --outline takes')
    .action(async (words) => (await import('./gallery')).galleryCommand(words))

  withReadFlags(
    program
      .command('solve')
      .argument('<file>', 'a maze, or - for standard input')
      .addOption(choice('--solver <name>', 'how to search', SOLVER_NAMES).default('shortest'))
      .option('--json', 'print a line of JSON for each maze'),
  )
    .description('find a route')
    .action(async (file, flags) => (await import('./solve')).solveCommand(file, flags))
    .addHelpText('after', examples('solve maze.png', 'solve arena.map --start 12,1 --end 37,2 --json') + STATUS)

  withReadFlags(
    program
      .command('analyze')
      .argument('<file>', 'a maze, or - for standard input')
      .option('--json', 'print a line of JSON for each maze'),
  )
    .description('count solutions, loops and dead ends, and score the difficulty')
    .action(async (file, flags) => (await import('./analyze')).analyzeCommand(file, flags))
    .addHelpText('after', examples('analyze book.maze --json'))

  withWriteFlags(withReadFlags(program.command('convert').argument('<file...>', 'mazes, or - for standard input')))
    .description('write mazes in another format, or as pages')
    .action(async (files, flags) => (await import('./convert')).convertCommand(files, flags))
    .addHelpText(
      'after',
      examples('convert maze.png --to matrix', 'convert one.txt two.csv --answers back -o sheets.pdf'),
    )

  return program
}
