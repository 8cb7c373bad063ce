import type { ReactNode } from 'react'
import { Camera, DirectionalLight, Fog, Plane, RaymarchCanvas, Sky, Sphere, Torus, Union } from 'raymarch-kit'
import './hero.css'

export interface HeroProps {
  /** Added to the pointer's x. */
  lean: number
  /** Added to the scroll. */
  lift: number
}

export function Hero({ lean, lift }: HeroProps): ReactNode {
  return (
    <section className="hero">
      <RaymarchCanvas background>
        <Sky color="var(--paper)" ambient={0.6} />
        <DirectionalLight position={[-0.6, 0.7, 0.6]} color="white" intensity={0.62} shadow={5} />
        <Fog density={0.004} />
        <Camera
          position={({ pointer }) => [0.8 * (pointer[0] + lean) - 1.5, 1.9 + 0.2 * pointer[1], 7]}
          target={[-1.5, 1.2, 0]}
          fov={34}
          minAspect={1.6}
        />
        <Union
          blend={0.5}
          position={({ scroll }) => [0, 1.35 + scroll + lift, 0]}
          color="var(--brand)"
          specular={0.5}
          shininess={60}
        >
          <Torus radius={0.85} tube={0.22} rotation={({ time }) => [1.1 + 0.2 * Math.sin(0.5 * time), 0, 0.5]} />
          <Sphere
            radius={0.42}
            color="var(--accent)"
            position={({ time }) => [0.9 * Math.cos(0.6 * time), 0.7 * Math.sin(0.6 * time), 0.5]}
          />
          <Sphere
            radius={0.28}
            color="white"
            position={({ time }) => [-0.9 * Math.cos(0.4 * time), -0.6 * Math.sin(0.9 * time), 0.3]}
          />
        </Union>
        <Plane color="var(--paper)" specular={0} />
      </RaymarchCanvas>
      <h2>Soft shapes, solid page</h2>
      <p>Select this text, press the buttons and scroll. The scene takes its colours from the page's CSS.</p>
      <div className="hero-actions">
        <button type="button" onClick={() => document.querySelector('#hero-more')?.scrollIntoView()}>
          Read on
        </button>
        <label>
          <input type="checkbox" /> Dark theme
        </label>
      </div>
    </section>
  )
}
