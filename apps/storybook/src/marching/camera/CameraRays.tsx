import { type ReactNode, useState } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { withBlocks } from 'raymarch-kit/glsl'
import { ShaderMaterial } from 'three'
import pen from '../../stage/pen.glsl'
import camera from './camera.glsl'

export interface CameraRaysProps {
  fov: number
  view: 'rays' | 'lit'
  u: number
  v: number
  turn: number
}

export function CameraRays({ fov, view, u, v, turn }: CameraRaysProps): ReactNode {
  const [material] = useState(() => new ShaderMaterial({ fragmentShader: withBlocks(pen + camera) }))
  const uniforms = { uFov: fov, uLit: view === 'lit', uPixel: [u, v], uTurn: turn }
  return (
    <RaymarchCanvas material={material} uniforms={uniforms} aria-label="An eye, a screen of pixels and three shapes" />
  )
}
