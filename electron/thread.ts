// One of the threads among which a job shares out its work.
import { parentPort } from 'node:worker_threads'
import { serveJob } from '@shared/engine/serve'
import { loadAsset } from './assets'

parentPort?.on('message', (request) => serveJob(request, { loadAsset }, (reply) => parentPort?.postMessage(reply)))
