// The utility process.
import { serveJob } from '@shared/engine/serve'
import { loadAsset } from './assets'

process.parentPort.on('message', ({ data }) =>
  serveJob(data, loadAsset, (reply) => process.parentPort.postMessage(reply)),
)
