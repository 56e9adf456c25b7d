import { InputError } from '@shared/base/input-error'
import { checkFileSize } from '@shared/base/limits'
import { messageOf } from '@shared/base/result'
import type { FileTicket, HostHandlers } from '@shared/engine/host'
import { blobOf, mazeFileBlob } from './blob'

const chosen: File[] = []

export const issueTicket = (file: File): FileTicket => ({ id: chosen.push(file) - 1, name: file.name })

export function download(name: string, content: Blob): string {
  const href = URL.createObjectURL(content)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  return name
}

/** A browser opens with a file picker, and saves with a download. */
export const fileHandlers: Pick<HostHandlers, 'chooseFile' | 'readFile' | 'saveDocument' | 'exportFiles'> = {
  chooseFile: () =>
    new Promise((resolve) => {
      const input = Object.assign(document.createElement('input'), { type: 'file' })
      input.onchange = () => resolve(input.files?.length ? issueTicket(input.files[0]) : null)
      input.oncancel = () => resolve(null)
      input.click()
    }),
  async readFile(id) {
    try {
      checkFileSize(chosen[id].size)
      return new Uint8Array(await chosen[id].arrayBuffer())
    } catch (error) {
      throw new InputError(`Could not open “${chosen[id].name}”. ${messageOf(error)}`)
    }
  },
  saveDocument: async ({ state, document }) =>
    issueTicket(new File([], download(`${state.name}.maze`, await mazeFileBlob(document)))),
  async exportFiles(files) {
    if (files.length === 1) return download(files[0].name, await blobOf([files[0].bytes]))
    const { zipSync } = await import('fflate')
    const entries = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]))
    return download('mazes.zip', await blobOf([zipSync(entries, { level: 0 })]))
  },
}
