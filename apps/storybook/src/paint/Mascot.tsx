import type { ReactNode } from 'react'
import {
  Box,
  Camera,
  Capsule,
  DirectionalLight,
  Ellipsoid,
  Paint,
  Plane,
  RaymarchCanvas,
  Sky,
  Sphere,
  Tube,
  Union,
} from 'raymarch-kit'
import { wave } from 'raymarch-kit/scene'
import { Cheeks, Face } from './Face.tsx'

export interface MascotProps {
  skin: string
  shorts: string
}

const BACKDROP = '#cfe6ff'
const FLOOR = '#d6f0ff'
const LEAF = '#3dbb6e'

/** Seconds for one wave of the hand, and for one sway of the body. */
const [WAVE, SWAY] = [0.9, 3.6]

function Arms(): ReactNode {
  const elbow = wave({ from: [1.14, 1.2, 0.14], to: [1.1, 1.26, 0.14], period: WAVE })
  const wrist = wave({ from: [1.42, 1.5, 0.26], to: [1.17, 1.68, 0.3], period: WAVE, phase: -0.5 })
  const tilt = wave({ from: -0.65, to: 0.1, period: WAVE, phase: -0.9 })
  const hanging = wave({ from: [-1.03, 0.6, 0.22], to: [-1.1, 0.66, 0.12], period: SWAY })
  return (
    <>
      <Union name="waving" blend={0.05}>
        <Tube points={[[0.62, 1.02, 0.05], elbow, wrist]} radius={[0.14, 0.115, 0.1]} />
        <Union blend={0.04} position={wrist} rotation={[0, 0, tilt]}>
          <Ellipsoid radii={[0.17, 0.21, 0.11]} position={[0, 0.14, 0]} />
          <Capsule radius={0.062} height={0.17} position={[-0.15, 0.08, 0.02]} rotation={[0, 0, 1]} />
        </Union>
      </Union>
      <Tube name="hanging" points={[[-0.62, 1.08, 0.05], [-0.92, 0.93, 0.1], hanging]} radius={[0.14, 0.115, 0.15]} />
    </>
  )
}

function Sprout(): ReactNode {
  return (
    <Union
      blend={0.05}
      position={[0, 2.26, 0]}
      rotation={[0, 0, wave({ from: -0.1, to: 0.14, period: SWAY / 2 })]}
      color={LEAF}
    >
      <Capsule radius={0.035} height={0.22} position={[0, 0.1, 0]} />
      <Ellipsoid radii={[0.23, 0.11, 0.06]} position={[0.19, 0.32, 0]} rotation={[-0.3, 0, 0.55]} />
      <Ellipsoid radii={[0.16, 0.08, 0.05]} position={[-0.14, 0.26, 0]} rotation={[-0.3, 0, -0.45]} />
    </Union>
  )
}

function Leg({ x, shoe }: { x: number; shoe: string }): ReactNode {
  return (
    <Union position={[x, 0, 0]} rotation={[0, x, 0]}>
      <Capsule radius={0.12} height={0.3} position={[0, 0.3, 0]} />
      <Paint>
        <Box size={[0.36, 0.25, 0.56]} round={0.12} position={[0, 0.125, 0.1]} color={shoe} />
        <Box size={[0.6, 0.16, 0.8]} position={[0, 0, 0.1]} color="white" />
      </Paint>
    </Union>
  )
}

export function Mascot({ skin, shorts }: MascotProps): ReactNode {
  return (
    <RaymarchCanvas
      aria-label="A smiling sprout in striped shorts waves"
      toneMapping="neutral"
      occlusion={{ strength: 0.7 }}
    >
      <Camera position={[0.9, 2.1, 8.4]} target={[0.1, 1.3, 0]} fov={23} minAspect={1.1} controls />
      <Sky color={BACKDROP} ambient={[0.8, 0.78, 0.84]} />
      <DirectionalLight position={[-0.55, 0.7, 0.7]} intensity={0.72} shadow={5} />
      <DirectionalLight position={[0.5, -0.5, 0.7]} color="#f4efff" intensity={0.5} shadow={false} />
      <Union color={skin} specular={0.3} shininess={36}>
        <Union rotation={[0, 0, wave({ from: 0.05, to: -0.02, period: SWAY })]}>
          <Paint>
            <Paint blend={0.12}>
              <Union blend={0.4}>
                <Sphere radius={0.76} position={[0, 1.52, 0]} />
                <Sphere radius={0.7} position={[0, 0.98, 0]} />
              </Union>
              <Cheeks />
            </Paint>
            <Box
              size={[2, 0.9, 2]}
              position={[0, 0.58, 0]}
              color="white"
              blendColor={shorts}
              motif="stripes"
              motifScale={0.09}
            />
            <Face />
          </Paint>
          <Arms />
          <Sprout />
        </Union>
        <Leg x={-0.3} shoe={shorts} />
        <Leg x={0.3} shoe={shorts} />
      </Union>
      <Plane color={FLOOR} specular={0} />
    </RaymarchCanvas>
  )
}
