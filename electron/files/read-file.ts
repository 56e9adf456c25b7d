import { createReadStream } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { checkFileSize } from '@shared/base/limits'
import { fileError } from './file-error'

/** Refuses a file past the limit before reading any of it. */
export async function readUserFile(path: string): Promise<Uint8Array> {
  try {
    const stats = await stat(path)
    checkFileSize(stats.size)
    return stats.isFile() ? await readFile(path) : await readStream(createReadStream(path))
  } catch (error) {
    throw fileError('open', path, error)
  }
}

/** On Windows, Electron puts a stream that is always empty in the place of `process.stdin`. */
export const readStandardInput = (): Promise<Uint8Array> =>
  readStream(
    process.platform === 'win32' && process.versions.electron ? createReadStream('', { fd: 0 }) : process.stdin,
  )

/** A pipe or a device does not tell its size, so it is refused when it passes the limit. */
async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    checkFileSize((size += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
