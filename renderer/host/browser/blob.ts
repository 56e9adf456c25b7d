import { withinFileSize } from '@shared/base/limits'
import type { MazeDocument } from '@shared/document/document'
import { mazeFileParts } from '@shared/formats/maze-file'
import { nextTask } from '../next-task'

const BYTES_TO_A_TASK = 1 << 22

/** Making a blob copies its bytes, so a large one is made a little at a time. */
export async function blobOf(parts: Iterable<Uint8Array>): Promise<Blob> {
  const blobs: Blob[] = []
  let waiting: Uint8Array[] = []
  let size = 0
  for (const part of parts) {
    for (let at = 0; at < part.length; at += BYTES_TO_A_TASK) {
      const slice = part.subarray(at, at + BYTES_TO_A_TASK)
      waiting.push(slice)
      size += slice.length
      if (size < BYTES_TO_A_TASK) continue
      blobs.push(new Blob(waiting as BlobPart[]))
      waiting = []
      size = 0
      await nextTask()
    }
  }
  return new Blob([...blobs, ...(waiting as BlobPart[])])
}

export const mazeFileBlob = (document: MazeDocument): Promise<Blob> => blobOf(withinFileSize(mazeFileParts(document)))
