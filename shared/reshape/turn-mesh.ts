import { NO_CELL } from '../maze/cell'
import type { Move } from '../maze/details'
import { reversed, roundedOff, type Gate, type Mesh } from '../maze/mesh'

/** The mesh of a square maze that has been flipped or turned, given where its places and cells went. */
export function turnMesh(mesh: Mesh, move: Move, turnCell: (cell: number) => number): Mesh {
  const moved = (line: readonly number[]): number[] =>
    line.flatMap((x, at) =>
      at % 2
        ? []
        : move([line[at + 1] - 0.5, x - 0.5])
            .map((place) => roundedOff(place + 0.5))
            .reverse(),
    )
  const [x, y, rightX, rightY, downX, downY] = moved([0, 0, 1, 0, 0, 1])
  const isMirrored = (rightX - x) * (downY - y) < (rightY - y) * (downX - x)
  const clockwise = (line: number[]): number[] => (isMirrored ? reversed(moved(line)) : moved(line))
  const cellsOf = <Cells extends number[]>(cells: Cells): Cells =>
    cells.map((cell) => (cell === NO_CELL ? cell : turnCell(cell))) as Cells
  const [width, height] = rightX === x ? [mesh.height, mesh.width] : [mesh.width, mesh.height]
  return {
    width,
    height,
    ink: mesh.ink.map(clockwise),
    middles: mesh.middles.map(([cell, ...point]) => [turnCell(cell), ...(moved(point) as [number, number])]),
    borders: mesh.borders.map(({ is, cells, line, via }) => ({
      is,
      cells: cellsOf(cells),
      line: clockwise(line),
      ...(via && { via: moved(via) as [number, number] }),
    })),
    gates: mesh.gates.map(({ cells, line }) => ({ cells: cellsOf(cells), line: moved(line) as Gate['line'] })),
  }
}
