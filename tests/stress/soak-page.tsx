// The page that soak.ts drives. One canvas lives throughout, so that nothing is hidden by the loss of its context.
import { createRef, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Box, RaymarchCanvas, type RaymarchCanvasHandle, type RaymarchCanvasProps, Sphere, Union } from 'raymarch-kit'
import { renderImage } from 'raymarch-kit/export'
import { orbit } from 'raymarch-kit/presets'
import { spring } from 'raymarch-kit/scene'
import { ValueError } from 'raymarch-kit/three'
import { TorusGeometry } from 'three'
import { onFloor, randomNode, scatter, SHAPES } from '../support/random-scene.ts'
import { type Dice, dice } from '../support/random.ts'
import { type Census, startCensus } from './gpu-census.ts'

const CHANGES_A_SCENE = 20
const RESTING_SCENE = { shapes: [{ type: 'sphere' } as const] }

const MODEL = new TorusGeometry(1, 0.3, 6, 12)

const swatch = (color: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2z" fill="${color}"/></svg>`)}`

const census = startCensus()
const host = document.body.appendChild(document.createElement('div'))
const root = createRoot(host)
const canvas = createRef<RaymarchCanvasHandle>()
const errors: Error[] = []

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame)

function show(props: RaymarchCanvasProps, [width, height]: number[], neighbour?: ReactNode): void {
  flushSync(() =>
    root.render(
      <>
        <RaymarchCanvas
          ref={canvas}
          resolution={1}
          onError={(error) => errors.push(error)}
          style={{ width, height }}
          {...props}
        />
        {neighbour}
      </>,
    ),
  )
}

/** Each gives props that differ on every call, and keep their shader. */
function contents(random: Dice): (() => RaymarchCanvasProps)[] {
  const { between } = random
  const tree = randomNode(random, 2)
  const color = (): string => `hsl(${Math.round(between(0, 60))} 80% 60%)`
  return [
    () => ({ scene: orbit({ blend: between(0, 1), fog: between(0, 0.02) }) }),
    () => ({ scene: onFloor([{ ...tree, color: color() }]) }),
    () => ({ scene: onFloor(scatter(random, Math.round(between(20, 300)), () => SHAPES.sphere(random))) }),
    () => ({
      children: (
        <Union blend={between(0, 0.5)} color={color()} onClick={() => {}}>
          <Sphere position={({ time }) => [Math.sin(time), 0.5, 0]} />
          <Box size={between(0.2, 1)} />
        </Union>
      ),
    }),
    () => {
      const points = Array.from({ length: Math.round(between(2, 30)) }, () => random.triple(-1, 1))
      const at = spring({ to: between(0, 1) })
      return { scene: onFloor([{ type: 'morph', at, children: [{ type: 'tube', points }, { type: 'prism' }] }]) }
    },
    () => ({
      scene: onFloor([
        { type: 'extrude', text: Math.round(between(0, 999)), map: swatch(color()) },
        { type: 'model', geometry: MODEL, detail: 16, anchor: 'canvas' },
      ]),
    }),
    () => ({
      scene: {
        shapes: [{ type: 'sphere', glass: 1, roughness: between(0, 0.5) }],
        camera: { aperture: between(0, 0.2) },
        backdrop: { image: swatch(color()) },
        bloom: between(0, 1),
        grain: between(0, 1),
      },
    }),
    () => ({ scene: onFloor([{ type: 'cloud', density: between(1, 12), children: [{ type: 'sphere' }] }]) }),
  ]
}

/** Goes through every kind of content, and counts what is left when the canvas is back at one small scene. */
export async function lap(seed: number): Promise<Census> {
  const random = dice(seed)
  const { between, chance, pick } = random
  for (const [index, content] of contents(random).entries()) {
    const neighbour = index === 0 && <RaymarchCanvas scene={RESTING_SCENE} style={{ width: 32, height: 32 }} />
    for (let change = 1; change <= CHANGES_A_SCENE; change++) {
      const play = { speed: between(0, 3), paused: chance(0.2), resolution: pick([0.5, 1, 'auto'] as const) }
      show({ ...content(), ...play }, [between(16, 160), between(16, 90)], neighbour)
      await nextFrame()
    }
    // This waits for a frame, and fails if there is an error.
    await canvas.current!.toBlob()
  }

  show({ scene: { shapes: [{ type: 'sphere', radius: -1 - seed }] } }, [64, 64])
  while (errors.length === 0) await nextFrame()
  const unexpected = errors
    .splice(0)
    .find((error) => !(error instanceof ValueError && error.path === 'shapes[0].radius'))
  if (unexpected) throw unexpected

  show({ scene: RESTING_SCENE }, [64, 64])
  await nextFrame()
  await renderImage(canvas.current!)
  await canvas.current!.toBlob()
  return census()
}
