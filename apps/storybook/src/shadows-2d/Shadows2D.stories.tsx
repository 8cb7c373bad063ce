import type { Meta } from '@storybook/react-vite'
import * as lessons from './lessons.tsx'

export default { title: 'Shadows in 2D' } satisfies Meta

export const DistanceField = lessons.field
export const SteppingToTheLight = lessons.stepping
export const HardShadow = lessons.hard
export const SoftShadow = lessons.soft
export const Headline = lessons.headline
export const NoBandsNoGrain = lessons.bands
