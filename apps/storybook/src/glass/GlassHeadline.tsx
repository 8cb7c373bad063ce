import { type ReactNode, useRef } from 'react'
import { Camera, RaymarchCanvas, Sky, Sphere, Torus, Union } from 'raymarch-kit'
import { pointer, spring, wave } from 'raymarch-kit/scene'
import './headline.css'

export interface GlassHeadlineProps {
  /** How much the glass bends light. */
  ior?: number
  /** How frosted it is. */
  roughness?: number
  /** How far it parts the colours. */
  dispersion?: number
}

export function GlassHeadline({ ior = 1.3, roughness = 0.05, dispersion = 4 }: GlassHeadlineProps): ReactNode {
  const headline = useRef<HTMLHeadingElement>(null)
  const tilt = wave({ from: 0.9, to: 1.5, period: 9 })
  return (
    <section className="glass-headline">
      <RaymarchCanvas background backdrop={{ text: headline }} environment="studio" occlusion={false}>
        <Camera position={[0, 0, 8]} target={[0, 0, 0]} fov={24} />
        <Sky color="var(--page)" />
        <Union blend={0.4} glass={1} color="white" ior={ior} roughness={roughness} dispersion={dispersion}>
          <Torus radius={0.85} tube={0.3} position={[1.25, 0, 0]} rotation={[tilt, 0, 0.5]} />
          <Sphere radius={0.5} position={spring({ to: pointer(), stiffness: 50, damping: 10 })} />
        </Union>
      </RaymarchCanvas>
      <h2 ref={headline}>
        Nothing <em>to hide</em>
      </h2>
    </section>
  )
}
