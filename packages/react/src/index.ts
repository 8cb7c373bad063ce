// The entry `raymarch-kit`. Each component says 'use client' for itself, so that a server component that imports one
// doesn't bring them all.
export type { ColorValue, Frame, Live, Scene, SceneNode } from '@raymarch-kit/scene'
export { RaymarchCanvas, type RaymarchCanvasHandle, type RaymarchCanvasProps } from './canvas/RaymarchCanvas.tsx'
export type { ShapeEvent, ShapeHandlers } from './jsx/handlers.ts'
export * from './headline/index.ts'
export { Raymarch, type RaymarchProps } from './hosted/Raymarch.tsx'
export * from './jsx/components.ts'
export { Extrude } from './jsx/Extrude.ts'
