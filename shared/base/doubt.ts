/** Something that was guessed. */
export interface Doubt {
  /** Says what was unclear and how it was read. */
  message: string
  /** What corrects it. Null where the user can only compare the maze with its source. */
  remedy: 'invert' | 'walls' | 'labels' | 'endpoints' | 'reading' | null
  /** For the remedy `reading`: what each is. */
  choices?: string[]
}
