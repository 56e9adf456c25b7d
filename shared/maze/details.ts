import type { z } from 'zod'
import type { Cells } from './cells'
import { carryDraft } from './draft'
import type { Position } from './grid'
import { lookSchema } from './look'
import { meshSchema } from './mesh'
import { recipeSchema } from './recipe'
import { positionSchema, type Zod } from './schema'

/** Where a place went. It may be off the grid, or between two cells. */
export type Move = (place: Position) => Position

interface Detail<Schema extends z.ZodType> {
  schema(z: Zod): Schema
  carry(value: NonNullable<z.output<Schema>>, to: Cells, move: Move): z.output<Schema>
}

/** A detail that names no place needs no `carry`. */
const detail = <Schema extends z.ZodType>(
  schema: Detail<Schema>['schema'],
  carry: Detail<Schema>['carry'] = (value) => value,
): Detail<Schema> => ({ schema, carry })

/** All that a maze has beside its cells. Each is plain JSON, and is saved, undone and copied as it stands. */
const DETAILS = {
  title: detail((z) => z.string().default('')),
  /** The settings that generated it. Edits by hand leave it as it is. */
  recipe: detail((z) => recipeSchema(z).optional()),
  /** What it keeps of its own, over the document's look. With `turnsPage`, a wide maze asks for a landscape page. */
  look: detail((z) => lookSchema(z).extend({ turnsPage: z.boolean() }).partial().optional()),
  /** The true shapes of its rooms, and the drawing that they lie in. It fits no other grid: `turnMesh` makes one that does. */
  mesh: detail(
    (z) => meshSchema(z).optional(),
    () => undefined,
  ),
  /** A route that has been drawn, and has no maze grown around it yet. */
  draft: detail((z) => z.array(positionSchema(z)).optional(), carryDraft),
  /** Where a room's start or end stood before blocks became thin walls: in the room, or half a room off it, in a doorway. */
  blockPlaces: detail(
    (z) => z.array(z.object({ room: positionSchema(z), place: z.tuple([z.number(), z.number()]) })).optional(),
    (places, to, move) =>
      to.style === 'walls'
        ? places
            .map(({ room, place }) => ({ room: move(room), place: move(place) }))
            .filter(({ room }) => Math.min(...room) >= 0)
        : undefined,
  ),
}

type Schemas = { [Name in keyof typeof DETAILS]: ReturnType<(typeof DETAILS)[Name]['schema']> }
export type Details = z.output<z.ZodObject<Schemas>>

const NAMES = Object.keys(DETAILS) as (keyof Details)[]

export const detailSchemas = (z: Zod): Schemas =>
  Object.fromEntries(NAMES.map((name) => [name, DETAILS[name].schema(z)])) as Schemas

export const detailsOf = (maze: Details): Details =>
  Object.fromEntries(NAMES.flatMap((name) => (maze[name] === undefined ? [] : [[name, maze[name]]]))) as Details

/** These cells, with these details and no others. */
export function withDetails(
  { shape, rows, cols, style, cells, start, ends }: Cells,
  details: Details,
): Cells & Details {
  return { shape, rows, cols, style, cells, start, ends, ...detailsOf(details) }
}

/** The cells that a resize, turn or conversion has made, with the details of the maze that they came from. */
export function carryDetails(from: Details, to: Cells, move: Move): Cells & Details {
  const carried = Object.entries(detailsOf(from)).map(([name, value]) => [
    name,
    (DETAILS[name as keyof Details] as Detail<z.ZodType>).carry(value, to, move),
  ])
  return withDetails(to, Object.fromEntries(carried))
}
