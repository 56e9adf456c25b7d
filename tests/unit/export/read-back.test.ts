import { expect, it } from 'vitest'
import { defaultLayout } from '@shared/draw/layout'
import { exportDocument } from '@shared/export/export-document'
import { read } from '@shared/formats/read'
import { generate } from '@shared/generate/generate'
import { jobContext } from '../../support/job-context'

const mazes = [
  { rows: 5, cols: 8 },
  { rows: 20, cols: 20 },
  { rows: 60, cols: 45 },
  { rows: 9, cols: 12, style: 'blocks' as const },
]

it.each(mazes.flatMap((settings) => (['svg', 'png'] as const).map((format) => ({ format, settings }))))(
  'opens its own $format of $settings as the same maze',
  async ({ format, settings }) => {
    const [maze] = generate({ seed: 1, level: 'any', ...settings }, jobContext)
    const { files } = await exportDocument({ mazes: [maze], layout: defaultLayout('en') }, format, {}, jobContext)
    const { cells, start, ends, style } = maze
    expect((await read({ bytes: files[0].bytes }, jobContext)).mazes).toMatchObject([{ cells, start, ends, style }])
  },
)
