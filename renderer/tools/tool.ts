import type { Component } from 'vue'
import type { Edit } from '@shared/maze/edit'
import type { Point } from '@shared/maze/geometry'

/** A pointer or the keyboard's cursor, in maze units. */
export interface Pointer extends Point {
  /** The right button, or a pen's eraser: the tool does its opposite. */
  isReversed: boolean
  /** Shift is held. */
  isStraight: boolean
  isKeyboard?: boolean
}

/** From a press to its release. What it writes through its edit is one undo step, and Escape takes it back. */
export interface Stroke {
  /** It starts afresh at every move, so the points between two frames would be wasted work. */
  needsOnlyLastPoint?: boolean
  drag?(to: Pointer): void
  /** A line to show in place of what has not been written yet. */
  guide?(): Point[]
  /** The last chance to write, however the stroke ends. */
  complete?(): void
  /** What it wrote has become an undo step, however the stroke ended. */
  finished?(): void
  release?(): unknown
  cancel?(): void
}

export interface Tool {
  label: string
  key: string
  icon: Component
  hint: string
  /** `edit` tries a press and shows what it would change, so `begin` must then do nothing but edit. */
  hover: 'edit' | 'cell' | 'nothing'
  /** A press on the start or an end drags it instead. */
  dragsEndpoints?: boolean
  begin(edit: Edit, at: Pointer): Stroke
  /** Among thin walls it draws from corner to corner, so the keyboard holds it at its cell's first corner. */
  followsCorners?: boolean
  /** What Enter does among thin walls, where the middle of a room touches no wall. */
  useOnRoom?(edit: Edit, cell: number): void
}

/** Starts painting at a point. The function that it returns paints on from the last point to the next. */
export type Brush = (edit: Edit, from: Point) => (to: Point) => void
