import type { ReactNode } from 'react'
import { RaymarchCanvas, type Scene } from 'raymarch-kit'

export interface ViewsProps {
  view: NonNullable<Scene['view']>
  fov: number
  /** The share of the width that shows the finished picture. */
  divide: number
}

const shapes: Scene['shapes'] = [
  { type: 'cylinder', radius: 3, height: 0.3, round: 0.08, position: [0, -0.15, 0], color: '#e9e2f2' },
  {
    type: 'union',
    blend: 0.35,
    children: [
      { type: 'sphere', radius: 0.85, position: [0, 0.85, 0], color: '#f2607d' },
      { type: 'torus', radius: 1.15, tube: 0.16, position: [0, 0.8, 0], rotation: [0.35, 0, 0.25], color: '#f5b84a' },
    ],
  },
  {
    type: 'mirror',
    children: [
      { type: 'box', size: 0.8, round: 0.1, position: [2, 0.4, 0.7], rotation: [0, 0.6, 0], color: '#3cc4b0' },
      { type: 'sphere', radius: 0.3, position: [0.9, 0.3, 1.5], color: '#6f9bff' },
    ],
  },
  {
    type: 'repeat',
    spacing: [1.1, 0, 0],
    count: [3, 0, 0],
    position: [0, 0.8, -2.2],
    children: [{ type: 'capsule', radius: 0.3, height: 1, color: '#a487f5' }],
  },
]

export function Views({ view, fov, divide }: ViewsProps): ReactNode {
  const camera = { position: [0, 3.6, 4.4], target: [0, 0.55, 0], fov }
  const left = `${100 * divide}%`
  return (
    <>
      <RaymarchCanvas scene={{ shapes, camera }} aria-label="The finished picture" />
      <div style={{ position: 'absolute', inset: 0, clipPath: `inset(0 0 0 ${left})` }}>
        <RaymarchCanvas scene={{ shapes, camera, view }} aria-label={`Its ${view} view`} />
      </div>
      <svg width="100%" height="100%" style={{ position: 'absolute', inset: 0 }} aria-hidden>
        <line x1={left} x2={left} y2="100%" stroke="#fff" strokeWidth={2} />
        <circle cx={left} cy="90%" r={9} fill="#181b23" stroke="#fff" strokeWidth={2} />
      </svg>
    </>
  )
}
