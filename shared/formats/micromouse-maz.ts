import { useContestEndpoints } from './endpoints'
import { clearReading, type Reader } from './reading'
import { mazeFromWallBits, walledRimShare } from './wall-bits'

/** A byte a cell for 16 × 16 or 32 × 32, column by column from the bottom left. Mice keep flags in the high bits. */
export const readMicromouseMaz: Reader = ({ bytes }) => {
  const side = Math.sqrt(bytes.length)
  if ((side !== 16 && side !== 32) || !bytes.some((byte) => (byte & 0x7f) < 9 || byte > 0xf4)) return null
  const byteOf = (cell: number): number => (cell % side) * side + side - 1 - Math.floor(cell / side)
  const walls = { rows: side, cols: side, bits: Uint8Array.from(bytes, (_, cell) => bytes[byteOf(cell)] & 15) }
  if (walledRimShare(walls) < 0.75) return null
  const maze = mazeFromWallBits(walls, (cell) => `byte ${byteOf(cell)}`)
  useContestEndpoints(maze)
  return clearReading(maze)
}
