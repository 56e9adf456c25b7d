import { basename } from 'node:path'
import { InputError } from '@shared/base/input-error'

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
  ENOTDIR: 'its folder does not exist',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links go round in a circle',
  EBUSY: 'another program is using it',
  EFBIG: 'it is too large for this disk',
  EIO: 'the disk reported an error',
}

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

/** For `.catch`: a file that does not exist is an answer, and anything else is still a failure. */
export function nullIfMissing(error: unknown): null {
  if (errorCode(error) === 'ENOENT') return null
  throw error
}

/** Names the file and the cause. */
export function fileError(action: 'open' | 'save', path: string, error: unknown): InputError {
  const code = errorCode(error) ?? ''
  const missing = action === 'open' ? 'there is no such file' : 'its folder does not exist'
  const cause =
    code === 'ENOENT' ? missing : (CAUSES[code] ?? (error as Error).message.replace(/^The /, 'the ').replace(/\.$/, ''))
  return new InputError(`Could not ${action} “${basename(path)}”: ${cause}.`)
}
