// A lesson draws a scene from `scenes`, or a shader from `shaders`.
import type { Meta, StoryObj } from '@storybook/react-vite'
import { cameraRays } from './camera/lesson.tsx'
import { CrowdLesson } from './crowd/CrowdLesson.tsx'
import * as effects from './effects.tsx'
import * as fields from './fields.tsx'
import * as rays from './rays.tsx'
import { views } from './views/lesson.tsx'

export default { title: 'Marching' } satisfies Meta

export const SphereTracing = rays.tracing
export const CameraRays = cameraRays
export const Shapes = fields.shapes
export const Operators = fields.operators
export const FieldSlice = fields.slice
export const Normals = rays.normals
export const HeatMap = rays.heatMap
export const Shadows = effects.shadows
export const ShadowAcne = effects.acne
export const SoftShadowDiagram = effects.penumbra
export const Occlusion = effects.occlusion
export const Fog = effects.fog
export const Repetition = fields.repetition
export const Reflection = effects.reflection
export const Twist = fields.twist
export const MoreWarps = fields.modifiers
export const Lights = effects.lights
export const Views = views
export const Crowds: StoryObj = { render: () => <CrowdLesson /> }
