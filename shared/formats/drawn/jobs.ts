import { lazyJob } from '../../base/lazy-job'

export const exportJobs = {
  surveyMazes: lazyJob(async () => (await import('../../pages/survey')).surveyMazes),
  findUnsettable: lazyJob(async () => (await import('./fonts')).findUnsettable),
  drawPages: lazyJob(async () => (await import('./svg')).drawPages),
}
