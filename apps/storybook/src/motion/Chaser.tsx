import type { ReactNode } from 'react'
import { Camera, DirectionalLight, RaymarchCanvas, Sky, Sphere, Union } from 'raymarch-kit'
import { type Motion, pointer, spring, type Vec3 } from 'raymarch-kit/scene'

export interface ChaserProps {
  stiffness: number
  damping: number
  blend: number
}

const DROPS = [
  { radius: 0.5, color: '#ff4f79' },
  { radius: 0.38, color: '#ff6f61' },
  { radius: 0.29, color: '#ff9148' },
  { radius: 0.21, color: '#ffb13d' },
]
const BEADS = [
  { radius: 0.34, position: [0.86, 0.52, 0], color: '#7a5cff' },
  { radius: 0.2, position: [-0.72, -0.5, 0], color: '#2fd5c0' },
  { radius: 0.42, position: [-1.9, 0.6, 0], color: '#7a5cff' },
  { radius: 0.27, position: [2, -0.8, 0], color: '#2fd5c0' },
]

export function Chaser({ stiffness, damping, blend }: ChaserProps): ReactNode {
  // The first drop follows the pointer, and each of the others follows the one before it.
  const follow = (place: number): Motion<Vec3> =>
    spring({ to: place === 0 ? pointer() : follow(place - 1), stiffness, damping })

  return (
    <RaymarchCanvas aria-label="A drop that chases the pointer" environment="studio" occlusion={false}>
      <Union blend={blend} translucency={0.6} shininess={90}>
        {DROPS.map((drop, place) => (
          <Sphere key={place} {...drop} position={follow(place)} />
        ))}
        {BEADS.map((bead, place) => (
          <Sphere key={place} {...bead} />
        ))}
      </Union>
      <DirectionalLight position={[-0.6, 0.7, 0.6]} color="white" shadow={false} />
      <Sky color="#1b1533" ambient="#9c8cd0" />
      <Camera position={[0, 0, 12]} target={[0, 0, 0]} fov={17} />
    </RaymarchCanvas>
  )
}
