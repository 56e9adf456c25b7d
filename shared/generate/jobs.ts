import { lazyJob } from '../base/lazy-job'

export const generateJobs = {
  generate: lazyJob(async () => (await import('./generate')).generate),
  generateWithNotes: lazyJob(async () => (await import('./preview')).generateWithNotes),
  previewGenerate: lazyJob(async () => (await import('./preview')).preview),
}
