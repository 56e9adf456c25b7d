import { createLucideIcon } from '@lucide/vue'
import type { WallStyle } from '@shared/maze/cells'
import { SHAPES, type Shape, isSquare, shapeOf } from '@shared/maze/shapes/list'
import type { Choice } from './kit/choice'

export const SHAPE_CHOICES: Choice<Shape>[] = SHAPES.map((shape) => {
  const { label, icon } = shapeOf({ shape })
  return { value: shape, label, icon: createLucideIcon(shape, [['path', { d: icon, key: shape }]]) }
})

export const styleChoices = (shape: Shape): Choice<WallStyle>[] => [
  { value: 'walls', label: 'Thin walls' },
  { value: 'blocks', label: 'Blocks', whyNot: isSquare({ shape }) ? null : 'Only squares can be blocks' },
]
