// The three ideas that the rest of the course builds on, for a reader with no graphics background.
import type { Meta } from '@storybook/react-vite'
import * as lessons from './lessons.tsx'

export default { title: 'Basics' } satisfies Meta

export const Shader = lessons.shader
export const Ray = lessons.ray
export const DistanceField = lessons.field
