import { composePicture, usualPictureSize } from '@shared/pages/picture'
import { ask } from '../host/host'
import { runJob } from '../host/run-job'
import { useDocument } from '../stores/document'
import { useNotices } from '../stores/notices'
import { useSolution } from '../stores/solution'
import { useTasks } from '../stores/tasks'
import { screenTypesetter } from './screen-text'

/** The current maze as a PNG on the clipboard, with its answer if that is on screen. */
export async function copyPicture(): Promise<void> {
  const { maze, layout } = useDocument()
  const { look } = layout
  const withAnswer = useSolution().mode !== 'hidden'
  const files = await useTasks().track('Making the picture', async (watch) => {
    const [{ footprint }] = await runJob('surveyMazes', { mazes: [maze], look }, watch)
    const size = usualPictureSize({ maze, footprint }, true)
    const options = { ...size, look, title: '', withAnswer, isTransparent: false }
    const page = composePicture({ maze, footprint }, options, screenTypesetter())
    return runJob(
      'render',
      { format: 'png', drawings: [{ pages: [page], title: '', dpi: size.dpi, suffix: '' }] },
      watch,
    )
  })
  if (!files) return
  await ask('copyPicture', files[0])
  useNotices().tell('Copied as a picture.')
}
