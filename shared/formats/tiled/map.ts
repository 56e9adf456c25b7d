import { z } from 'zod'
import { InputError } from '../../base/input-error'
import { walkXml } from '../xml'

/** What matters here of a Tiled map, in the shape of its JSON. TMX gives numbers and switches as text. */

const number = z.coerce.number().default(0)
const count = z.coerce.number().int().min(0).default(0)
const isOn = (value: unknown): boolean => ![false, 0, '0', 'false'].includes(value as string)
const list = <Item extends z.ZodType>(item: Item): z.ZodCatch<z.ZodArray<Item>> => z.array(item).catch([])

const named = z.object({
  name: z.string().default(''),
  type: z.string().default(''),
  class: z.string().default(''),
  properties: list(z.object({ name: z.string(), value: z.unknown().optional().transform(isOn) })),
})
export type Named = z.infer<typeof named>

const data = z.custom<string | unknown[]>((value) => typeof value === 'string' || Array.isArray(value)).optional()
const chunk = z.object({
  x: z.coerce.number().int().default(0),
  y: z.coerce.number().int().default(0),
  width: count,
  height: count,
  data,
})
export type Chunk = z.infer<typeof chunk>

const layer = named.extend({
  ...chunk.shape,
  visible: z.unknown().optional().transform(isOn),
  encoding: z.string().default('csv'),
  compression: z.string().default(''),
  chunks: z.array(chunk).optional(),
  objects: z.array(named.extend({ x: number, y: number, width: number, height: number, gid: number })).default([]),
  layers: z.array(z.unknown()).default([]),
})
export type Layer = z.infer<typeof layer>

const map = z.object({
  orientation: z.string().default('orthogonal'),
  tilewidth: number,
  tileheight: number,
  tilesets: list(
    named.extend({
      firstgid: count,
      source: z.string().default(''),
      tiles: list(named.extend({ id: count, objectgroup: z.unknown().optional() })),
    }),
  ),
  layers: z.array(z.unknown()),
})
export type TiledMap = Omit<z.infer<typeof map>, 'layers'> & { layers: Layer[] }

const DEEPEST_GROUP = 50
const damaged = (): InputError => new InputError('The Tiled map is damaged or cut short.')

/** From JSON or TMX. Its layers come out of their groups, the lowest first. */
export function parseMap(text: string): TiledMap {
  const flatten = (layers: unknown[], depth: number, group?: Layer): Layer[] =>
    layers.flatMap((raw) => {
      if (depth > DEEPEST_GROUP) throw damaged()
      const own = layer.parse(raw)
      const each = { ...own, visible: own.visible && (group?.visible ?? true), class: own.class || (group?.name ?? '') }
      return [each, ...flatten(own.layers, depth + 1, each)]
    })
  try {
    const parsed = map.parse(/^\s*</.test(text) ? fromTmx(text) : JSON.parse(text))
    return { ...parsed, layers: flatten(parsed.layers, 0) }
  } catch (error) {
    throw error instanceof SyntaxError || error instanceof z.ZodError ? damaged() : error
  }
}

/** The list that JSON keeps each element of TMX in. */
const LISTS = new Map(
  Object.entries({
    tileset: 'tilesets',
    tile: 'tiles',
    layer: 'layers',
    group: 'layers',
    objectgroup: 'layers',
    object: 'objects',
    property: 'properties',
    chunk: 'chunks',
  }),
)

function fromTmx(xml: string): unknown {
  type Element = Record<string, unknown>
  const root: Element = { layers: [] }
  const open: [tag: string, element: Element][] = []
  walkXml(xml, 'The Tiled map', {
    open(tag, attributes) {
      const [parentTag, parent] = open.at(-1) ?? ['', root]
      // These only wrap what belongs to their parent.
      const element: Element = ['map', 'data', 'properties'].includes(tag)
        ? Object.assign(parent, attributes)
        : { ...attributes }
      const isCell = tag === 'tile' && (parentTag === 'data' || parentTag === 'chunk')
      const key = isCell ? 'data' : LISTS.get(tag)
      if (tag === 'objectgroup' && parentTag === 'tile') parent.objectgroup = element
      else if (key) {
        if (!Array.isArray(parent[key])) parent[key] = []
        ;(parent[key] as unknown[]).push(isCell ? Number(attributes.gid ?? 0) : element)
      }
      open.push([tag, element])
    },
    text(text) {
      const [tag, element] = open.at(-1) ?? []
      if (element && (tag === 'data' || tag === 'chunk') && /\S/.test(text)) element.data = text
    },
    close: () => open.pop(),
  })
  return root
}
