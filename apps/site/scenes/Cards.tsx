import type { ReactNode } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { pointer, type Scene, spring } from 'raymarch-kit/scene'

const scene: Scene = {
  shapes: [
    {
      type: 'union',
      blend: 0.6,
      specular: 0.7,
      shininess: 70,
      children: [
        { type: 'box', anchor: '#lay-out', color: 'var(--pale-rose)' },
        { type: 'box', anchor: '#anchor', color: 'var(--pale-amber)' },
        { type: 'box', anchor: '#melt', color: 'var(--pale-violet)' },
        {
          type: 'sphere',
          radius: 0.2,
          color: 'white',
          position: spring({ to: pointer(), stiffness: 60, damping: 11 }),
        },
      ],
    },
  ],
  camera: { orthographic: true, position: [0, 0, 6], target: [0, 0, 0] },
  lights: [
    { type: 'directional', position: [-0.5, 0.8, 0.7], color: 'white', intensity: 0.6, shadow: false },
    { type: 'directional', position: [0.7, -0.8, 0.1], color: 'var(--violet)', intensity: 0.8, shadow: false },
  ],
  sky: { transparent: true, ambient: 0.95 },
  occlusion: false,
}

export function Cards(): ReactNode {
  return <RaymarchCanvas background scene={scene} />
}
