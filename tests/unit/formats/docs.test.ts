import { readFileSync } from 'node:fs'
import { format } from 'prettier'
import { expect, it } from 'vitest'
import { z } from 'zod'
import { mazeFileSchema } from '@shared/document/file-schema'
import { READ_FORMATS, FORMATS } from '@shared/formats/formats'
import { readClearly } from './support'

const page = readFileSync('docs/formats.md', 'utf8')

it('lists every format', () => {
  const rows = Object.entries(FORMATS).map(([name, { label, extensions, holds, holdsSeveral, reader, drawn }]) => {
    const count = holdsSeveral ? 'several' : 'one'
    const written = {
      anything: 'any mazes',
      squares: `${count} square mazes`,
      blocks: `${count}, as blocks`,
      walls: `${count}, as thin walls`,
    }
    return `| \`${name}\` | ${label} | \`.${extensions[0]}\` | ${reader ? 'yes ' : ''}| ${drawn ? `any mazes, as ${drawn.as} ` : holds ? `${written[holds]} ` : ''}|\n`
  })
  expect(page).toContain(`| --- |\n${rows.join('')}\n`)
})

it('shows a document that opens', async () => {
  expect(await readClearly(/```json\n([^`]*)/.exec(page)![1])).toBe('1111111 / 1210001 / 1010101 / 1000131 / 1111111')
})

// `vitest --update` writes it again.
it('gives the schema that the reader uses', async () => {
  const schema = JSON.stringify(z.toJSONSchema(mazeFileSchema, { io: 'input' }))
  await expect(await format(schema, { parser: 'json', printWidth: 120 })).toMatchFileSnapshot(
    '../../../docs/maze.schema.json',
  )
})

it('lists last the format that takes any text, as no reader after it would be asked', () => {
  expect(READ_FORMATS.at(-1)).toBe('text')
})
