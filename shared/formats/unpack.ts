import { latin1toString } from '@exodus/bytes/single-byte.js'
import { Decompress, Unzip, UnzipInflate } from 'fflate'
import { InputError } from '../base/input-error'
import { LIMITS } from '../base/limits'

/** Packed bytes go in by pieces, so that no more than a thousand times this comes out before a limit is noticed. */
const PIECE_BYTES = 16_384

const MOST_TAIL_BYTES = 66_000

const damaged = (subject: string): InputError => new InputError(`${subject} is damaged or cut short.`)

function feed(stream: { push(piece: Uint8Array, isLast: boolean): void }, bytes: Uint8Array, subject: string): void {
  try {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES)
      stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length)
  } catch (error) {
    throw error instanceof InputError ? error : damaged(subject)
  }
}

/** From zlib or gzip, which must unpack to just `length` bytes. */
export function inflateTo(length: number, bytes: Uint8Array, subject: string): Uint8Array {
  const wrongSize = new InputError(`${subject} does not hold as much as its size says, or holds more.`)
  // Nothing packs better than this, so a short file cannot claim a great deal of memory.
  if (length > 1100 * bytes.length) throw wrongSize
  const whole = new Uint8Array(length)
  let filled = 0
  const stream = new Decompress((piece) => {
    if (filled + piece.length > length) throw wrongSize
    whole.set(piece, filled)
    filled += piece.length
  })
  feed(stream, bytes, subject)
  if (filled < length) throw wrongSize
  return whole
}

/** The wanted files of a zip archive, by name. Together they may be as large as a file may be. */
export function unzip(bytes: Uint8Array, wanted: RegExp, subject: string): Map<string, Uint8Array[]> {
  // The list of an archive's files comes last. Without it, whole files may be missing.
  if (!latin1toString(bytes.subarray(-MOST_TAIL_BYTES)).includes('PK\x05\x06')) throw damaged(subject)
  const files = new Map<string, Uint8Array[]>()
  let room = LIMITS.fileBytes
  const tooLarge = new InputError(`${subject} unpacks to more than the limit of ${room / 1024 / 1024} MB.`)
  const stream = new Unzip((file) => {
    if (!wanted.test(file.name)) return
    if ((file.originalSize ?? 0) > room) throw tooLarge
    const pieces = files.getOrInsert(file.name, [])
    file.ondata = (error, piece) => {
      if (error) throw error
      if ((room -= piece.length) < 0) throw tooLarge
      pieces.push(piece)
    }
    file.start()
  })
  stream.register(UnzipInflate)
  feed(stream, bytes, subject)
  return files
}
