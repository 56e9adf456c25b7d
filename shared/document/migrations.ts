/** A file's JSON, not yet checked. A migration leaves alone what it does not understand, and the check then names it. */
type Stored = Record<string, unknown>

const fieldsOf = (value: unknown): Stored => Object(value)

/**
 * The first leads from version 1 to 2, and so on. Each changes the JSON in place. They spell out their own constants,
 * because what an old file means must not change with today's defaults.
 */
const MIGRATIONS: ((file: Stored) => void)[] = [
  function ownLookAndKeyNumbers({ layout, mazes }) {
    const { look, show } = fieldsOf(layout)
    const { floorColour = '#ffffff' } = fieldsOf(look)
    for (const maze of Array.isArray(mazes) ? mazes : []) {
      const { mask = '' } = fieldsOf(fieldsOf(maze).recipe)
      const hasSecondLetter = /:(?![01]\b)/.test(String(mask))
      if (hasSecondLetter) maze.look = { turnsPage: true, ...(floorColour === '#ffffff' && { floorColour: '#d9e0fb' }) }
    }
    // Pages that had no number print as they did.
    if (fieldsOf(show).numbers === false) fieldsOf(show).keyNumbers = false
  },
]

export const MAZE_FILE_VERSION = MIGRATIONS.length + 1

/** Brings a file of any earlier version up to this one. */
export function migrate(json: unknown): void {
  const file = fieldsOf(json)
  MIGRATIONS.forEach((migration, index) => {
    if (file.version !== index + 1) return
    migration(file)
    file.version = index + 2
  })
}
