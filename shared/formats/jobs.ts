import { lazyJob } from '../base/lazy-job'

export const formatJobs = {
  read: lazyJob(async () => (await import('./read')).read),
  write: lazyJob(async () => (await import('./write')).write),
  render: lazyJob(async () => (await import('./render')).render),
  previewPicture: lazyJob(async () => (await import('./preview-picture')).previewPicture),
  findFigure: lazyJob(async () => (await import('../figure/picture/find-figure')).findFigure),
}
