import { type CSSProperties, type ReactNode, useId } from 'react'
import { Box, Camera, DirectionalLight, RaymarchCanvas, Sky, Sphere, Union } from 'raymarch-kit'
import { pointer, spring } from 'raymarch-kit/scene'
import './cards.css'

export interface CardsProps {
  /** Between the cards, as a percentage of the section's width. */
  gap?: number
  /** How far they reach for each other. */
  blend?: number
}

const CARDS = [
  { title: 'Lay out', text: 'These are plain elements, in a CSS grid.', color: '#ff8fa3' },
  { title: 'Anchor', text: 'A box takes the place, size and corners of each.', color: '#ffcf66' },
  { title: 'Melt', text: 'Point at one, and it leans into the next.', color: '#7fe0d0' },
]

export function Cards({ gap = 3, blend = 0.65 }: CardsProps): ReactNode {
  const id = useId()
  const inSection = (selector: string): string => `[id="${id}"] ${selector}`
  return (
    <section id={id} className="melting-cards" style={{ '--gap': `${gap}cqw` } as CSSProperties}>
      <RaymarchCanvas background occlusion={false}>
        <Camera orthographic position={[0, 0, 6]} target={[0, 0, 0]} />
        <Sky color="transparent" ambient={[0.76, 0.72, 0.8]} />
        <DirectionalLight position={[-0.5, 0.8, 0.7]} color="white" intensity={0.6} shadow={false} />
        <DirectionalLight position={[0.7, -0.8, 0.1]} color="#a98bff" intensity={0.8} shadow={false} />
        <Union blend={blend} specular={0.7} shininess={70}>
          {CARDS.map(({ title, color }, index) => (
            <Box key={title} anchor={inSection(`li:nth-child(${index + 1})`)} color={color} />
          ))}
          <Sphere anchor={inSection('.bead')} radius={0.5} color="#b79cff" />
          <Sphere radius={0.24} color="white" position={spring({ to: pointer(), stiffness: 60, damping: 11 })} />
        </Union>
      </RaymarchCanvas>
      <ul>
        {CARDS.map(({ title, text, color }) => (
          <li key={title} style={{ '--color': color } as CSSProperties}>
            <strong>{title}</strong>
            {text}
          </li>
        ))}
      </ul>
      <span className="bead" />
    </section>
  )
}
