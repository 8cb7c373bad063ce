import { type ReactNode, useId } from 'react'
import type { Drawing } from 'raymarch-kit/three'
import { FieldCanvas } from './FieldCanvas.tsx'
import remedies from './remedies.glsl'
import { ShadowCanvas } from './ShadowCanvas.tsx'
import './diagrams.css'

export interface BandsProps {
  light: [number, number]
  hardness: number
  zoom: number
  contrast: number
}

const SIZE = 500
/** Sharp corners are the easiest for a step to pass over. */
const STAR = 'M150 20L164 66L210 80L164 94L150 140L136 94L90 80L136 66Z'
const SOURCE: Drawing = { width: SIZE, height: SIZE, paint: (context) => context.fill(new Path2D(STAR)) }

const TEXTBOOK = { uStepShare: 1, uClosestApproach: false, uJitter: false }
const REMEDIES = {
  'Textbook: bands': {},
  'Half steps: ripples': { uStepShare: 0.5 },
  'Guessed: kinks': { uClosestApproach: true },
  'Jittered: grain': { uJitter: true },
  'Tiny steps: slow': { uStepShare: 0.08 },
}

/** Red, green and blue, from full shadow to full light. */
const RAMP = [
  [0.05, 0.22, 0.55, 0.9, 1, 1],
  [0.05, 0.12, 0.16, 0.3, 0.62, 0.92],
  [0.14, 0.45, 0.58, 0.45, 0.4, 0.75],
]
const LEVELS = 256
const STRIPES = 14

/** A table from a grey level to one channel of the ramp, in flat stripes, which make any wobble plain. */
function stripes(channel: number[], contrast: number): string {
  const levels = Array.from({ length: LEVELS }, (_, level) => {
    // Steps are longest, and so most wrong, where the light is nearly full. The power crowds the stripes there.
    const stripe = Math.floor((level / LEVELS) ** (1.5 * contrast) * STRIPES)
    const along = (stripe / (STRIPES - 1)) * (channel.length - 1)
    const [low, high] = [channel[Math.floor(along)], channel[Math.ceil(along)]]
    return ((low + (high - low) * (along % 1)) * (stripe % 2 ? 1 : 0.6)).toFixed(3)
  })
  return levels.join(' ')
}

function Tile({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <figure className="shadow-tile">
      {children}
      <svg viewBox={`0 0 ${SIZE} ${SIZE}`} aria-hidden>
        <path d={STAR} fill="#fff" stroke="#fff" strokeWidth={6} />
      </svg>
      <figcaption>{name}</figcaption>
    </figure>
  )
}

export function Bands({ light, hardness, zoom, contrast }: BandsProps): ReactNode {
  const filter = useId()
  const [red, green, blue] = RAMP.map((channel) => stripes(channel, contrast))
  const view = { resolution: 1 / zoom, style: { filter: `url(#${filter})` } }
  const lights = [{ position: light, radius: Infinity }]
  return (
    <div className="shadow-tiles">
      <svg width={0} height={0} style={{ position: 'absolute' }} aria-hidden>
        <filter id={filter} colorInterpolationFilters="sRGB">
          <feComponentTransfer>
            <feFuncR type="discrete" tableValues={red} />
            <feFuncG type="discrete" tableValues={green} />
            <feFuncB type="discrete" tableValues={blue} />
          </feComponentTransfer>
        </filter>
      </svg>
      {Object.entries(REMEDIES).map(([name, remedy]) => (
        <Tile key={name} name={name}>
          <FieldCanvas
            source={SOURCE}
            shader={remedies}
            uniforms={{ ...TEXTBOOK, ...remedy, uLight: light, uHardness: hardness }}
            {...view}
          />
        </Tile>
      ))}
      <Tile name="The kit">
        <ShadowCanvas options={{ source: SOURCE, hardness, ambient: 0, fill: '#000', lights }} {...view} />
      </Tile>
    </div>
  )
}
