// The utility process.
import { serveJob } from '@shared/engine/serve'
import { loadAsset } from './assets'
import { spread } from './threads'

process.parentPort.on('message', ({ data }) =>
  serveJob(data, { loadAsset, spread }, (reply) => process.parentPort.postMessage(reply)),
)
