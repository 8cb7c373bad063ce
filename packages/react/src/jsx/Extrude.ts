'use client'

// In a module of its own, because it brings three along.
import { extrude, type ExtrudeFields } from '@raymarch-kit/raymarch'
import type { ShapeHandlers } from './handlers.ts'
import { partComponent } from './part-component.ts'

/** Text or a logo as a solid with rounded edges. */
export const Extrude = /* @__PURE__ */ partComponent<ExtrudeFields & ShapeHandlers>('Extrude', 'node', extrude)
