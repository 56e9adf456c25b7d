import { lazyJob } from '../base/lazy-job'
import type { Recipe } from '../maze/recipe'

export const generateJobs = {
  generate: lazyJob(async () => (await import('./generate')).generateOnAllCores),
  buildMaze: lazyJob(async () => {
    const { buildMaze } = await import('./build')
    return (recipe: Recipe, { progress }) => buildMaze(recipe, progress)
  }),
  generateWithNotes: lazyJob(async () => (await import('./preview')).generateWithNotes),
  previewGenerate: lazyJob(async () => (await import('./preview')).preview),
}
