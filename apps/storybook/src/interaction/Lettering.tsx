import type { ReactNode } from 'react'
import { Camera, Extrude, Plane, RaymarchCanvas, Sky, Sphere, Union } from 'raymarch-kit'

const HEART = `<svg viewBox="0 0 24 24">
  <path d="M12 21 4 13A5.66 5.66 0 0 1 12 5a5.66 5.66 0 0 1 8 8Z" />
</svg>`

export interface LetteringProps {
  text: string
  depth: number
  round: number
  blend: number
}

export function Lettering({ text, depth, round, blend }: LetteringProps): ReactNode {
  return (
    <RaymarchCanvas aria-label={`“${text}” and a heart, as solids`} environment="studio" occlusion={{ strength: 0.7 }}>
      <Camera position={[1.1, 1.7, 5.3]} target={[0, 0.65, 0]} fov={34} minAspect={1.6} controls />
      <Sky color="#ece8f6" ambient={0.4} />
      <Union blend={blend}>
        <Extrude
          text={text}
          font="800 160px system-ui"
          width={3.2}
          height={1.1}
          depth={depth}
          round={round}
          position={[-0.65, 0.58, 0]}
          color="#5b46e0"
        />
        <Extrude
          svg={HEART}
          height={1}
          depth={depth}
          round={0.16}
          position={[1.7, 0.62, 0]}
          rotation={[0, -0.3, -0.15]}
          color="#ff4f7b"
        />
        <Sphere radius={0.26} position={({ time }) => [-1.9 * Math.cos(0.4 * time + 1), 1.02, 0.22]} color="#ffb347" />
      </Union>
      <Plane color="#dcd6ea" specular={0} />
    </RaymarchCanvas>
  )
}
