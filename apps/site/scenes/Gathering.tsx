'use client'

import type { ReactNode } from 'react'
import { Camera, type Frame, RaymarchCanvas, Sky, Sphere, Union } from 'raymarch-kit'
import { rate } from 'raymarch-kit/scene'

const COLORS = ['var(--rose)', 'var(--amber)', 'var(--violet)']
const DROPS = 9

/** A drop starts on a wide ring, and spirals in to join the others. */
function spiral(index: number, { scroll }: Frame): [number, number, number] {
  const progress = Math.min(1, Math.max(0, (scroll - 0.2) / 0.52))
  const apart = (1 + Math.cos(Math.PI * progress)) / 2
  const angle = (2 * Math.PI * index) / DROPS + 5 * scroll
  const reach = 0.6 + 1.2 * apart
  return [reach * Math.cos(angle), reach * Math.sin(angle), 0.3 * Math.sin(3 * angle + index)]
}

export function Gathering(): ReactNode {
  return (
    <RaymarchCanvas
      aria-label="Drops that gather into one as the page scrolls"
      toneMapping="neutral"
      poster="/posters/gathering.webp"
    >
      <Union blend={rate({ from: 0.1, rate: 0.8, over: 'scroll' })} translucency={0.6} shininess={120}>
        {Array.from({ length: DROPS }, (_, index) => (
          <Sphere
            key={index}
            radius={0.32 + 0.06 * ((2 * index) % 4)}
            position={(frame) => spiral(index, frame)}
            color={COLORS[index % COLORS.length]}
          />
        ))}
      </Union>
      <Camera position={[0, 0, 8]} target={[0, 0, 0]} fov={32} minAspect={1} />
      <Sky transparent ambient={0.5} />
    </RaymarchCanvas>
  )
}
