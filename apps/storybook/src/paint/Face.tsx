// Each feature is a shape that reaches through the front of the head, and colours it where they overlap.
import type { ReactNode } from 'react'
import { Box, Ellipsoid, Mirror, Paint, Sphere, Subtract, Union } from 'raymarch-kit'
import { keys, spring } from 'raymarch-kit/scene'

const INK = '#2b1b3d'

const blink = keys({
  keys: [
    [0, 1],
    [3.3, 1, 'ease-in'],
    [3.4, 0.08, 'ease-out'],
    [3.6, 1],
  ],
  repeat: true,
})

/** Follows the pointer along one axis, by at most `reach`. */
const glance = (over: 'pointerX' | 'pointerY', reach: number) =>
  spring({
    to: keys({
      over,
      keys: [
        [-1, -reach],
        [1, reach],
      ],
    }),
  })

function Eye({ x }: { x: number }): ReactNode {
  return (
    <Union position={[x, 1.62, 0.7]} scale={[1, blink, 1]}>
      <Ellipsoid radii={[0.105, 0.14, 0.4]} color={INK} />
      <Ellipsoid radii={[0.04, 0.04, 0.4]} position={[-0.03, 0.055, 0]} color="white" />
      <Ellipsoid radii={[0.018, 0.018, 0.4]} position={[0.04, -0.055, 0]} color="white" />
    </Union>
  )
}

export function Face(): ReactNode {
  return (
    <Union position={[glance('pointerX', 0.09), glance('pointerY', 0.04), 0]}>
      <Eye x={-0.29} />
      <Eye x={0.29} />
      <Paint position={[0, 1.44, 0.76]}>
        <Subtract blend={0.05} color={INK}>
          <Ellipsoid radii={[0.17, 0.22, 0.4]} />
          <Box size={[0.5, 0.4, 1]} position={[0, 0.2, 0]} />
        </Subtract>
        <Ellipsoid radii={[0.12, 0.1, 0.4]} position={[0, -0.21, 0]} color="#ff6b81" />
      </Paint>
    </Union>
  )
}

export function Cheeks(): ReactNode {
  return (
    <Mirror>
      <Sphere radius={0.11} position={[0.47, 1.4, 0.62]} color="#ff8a7a" />
    </Mirror>
  )
}
