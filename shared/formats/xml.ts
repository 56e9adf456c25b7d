// @ts-expect-error saxen has no types.
import { Parser } from 'saxen'
import { InputError } from '../base/input-error'

export type Attributes = Record<string, string | undefined>

export interface XmlVisitor {
  open?: (name: string, attributes: Attributes) => void
  text?: (text: string) => void
  close?: (name: string) => void
}

type Decode = (text: string) => string

/** Visits each element, under its name without a prefix. It builds no tree, expands no entity and fetches nothing. */
export function walkXml(xml: string, subject: string, { open, text, close }: XmlVisitor): void {
  const bare = (name: string): string => name.slice(name.indexOf(':') + 1)
  const parser = new Parser()
  parser.on('openTag', (name: string, attributes: () => Attributes) => open?.(bare(name), attributes() || {}))
  parser.on('text', (value: string, decode: Decode) => text?.(decode(value)))
  parser.on('closeTag', (name: string) => close?.(bare(name)))
  parser.on('error', () => {
    throw new InputError(`${subject} is damaged or cut short.`)
  })
  parser.parse(xml)
}
