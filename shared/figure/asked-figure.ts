import type { JobContext } from '../base/job-context'
import type { Figure } from './figure'
import type { Lettering } from './lettering/typeface'

/** A subject is a name from the gallery, another word for one, or any emoji. */
export type AskedFigure = { subject: string } | Lettering

export interface NamedFigure {
  kind: 'figure'
  figure: Figure
  name: string
}

/** What a person asks for in words, as an outline to generate in. */
export async function askedFigure(asked: AskedFigure, context: JobContext): Promise<NamedFigure> {
  const named =
    'subject' in asked
      ? await (await import('./gallery/figure-of-subject')).figureOfSubject(asked.subject, context)
      : await (await import('./lettering/figure-of-text')).figureOfText(asked, context)
  return { kind: 'figure', ...named }
}
