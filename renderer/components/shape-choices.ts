import { Circle, Hexagon, Square, Triangle } from '@lucide/vue'
import type { Shape } from '@shared/maze/grid'
import type { WallStyle } from '@shared/maze/maze'
import type { Choice } from './kit/choice'

export const SHAPE_CHOICES: Choice<Shape>[] = [
  { value: 'square', label: 'Square', icon: Square },
  { value: 'hex', label: 'Hexagon', icon: Hexagon },
  { value: 'triangle', label: 'Triangle', icon: Triangle },
  { value: 'circle', label: 'Circle', icon: Circle },
]

export const styleChoices = (shape: Shape): Choice<WallStyle>[] => [
  { value: 'walls', label: 'Thin walls' },
  { value: 'blocks', label: 'Blocks', whyNot: shape === 'square' ? null : 'Only squares can be blocks' },
]
