// The main thread's time for a frame: motions against the functions that they replace, and what anchors add.
import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { RaymarchCanvas, Sphere, Union } from 'raymarch-kit'
import { type Frame, type NodeFields, rate, type Scene, wave } from 'raymarch-kit/scene'
import type { Row, Suite } from '../suite.ts'
import { median, timeFrames } from '../timing.ts'

// Tiny, and with no shading, so that a software renderer leaves a core to the main thread.
const STAGE = 'position:relative;width:200px;height:200px'
const CHEAP = { background: true, resolution: 0.05, view: 'silhouette' } as const
const WARM_UP_FRAMES = 40
const TIMED_FRAMES = 30
/** The contestants take turns, so that a busy machine slows them alike. */
const ROUNDS = 2

type Ball = NodeFields<'sphere'>
type Step = (frame: number) => void

const placeOf = (index: number): number[] => [2 * Math.sin(index), 2 * Math.sin(2.3 * index), 2 * Math.sin(3.7 * index)]

function withFunctions(index: number): Ball {
  const [x, y, z] = placeOf(index)
  return {
    radius: ({ time }: Frame) => 0.075 - 0.025 * Math.cos(Math.PI * time + index),
    position: ({ time }: Frame) => [x, y + 0.25 - 0.25 * Math.cos((Math.PI / 2) * time), z],
    rotation: ({ time }: Frame) => [0, 0.5 * time, 0],
  }
}

function withMotions(index: number): Ball {
  const [x, y, z] = placeOf(index)
  return {
    radius: wave({ from: 0.05, to: 0.1, period: 2, phase: index }),
    position: [x, wave({ from: y, to: y + 0.5, period: 4 }), z],
    rotation: rate({ rate: [0, 0.5, 0] }),
  }
}

const inData = (balls: Ball[]): ReactNode => (
  <RaymarchCanvas {...CHEAP} scene={{ shapes: balls.map((ball) => ({ type: 'sphere', ...ball })) }} />
)

const inJsx = (balls: Ball[]): ReactNode => (
  <RaymarchCanvas {...CHEAP}>
    <Union>
      {balls.map((ball, index) => (
        <Sphere key={index} {...ball} />
      ))}
    </Union>
  </RaymarchCanvas>
)

const anchored = (index: number): NodeFields<'box'> => ({ anchor: `[data-card="${index}"]` })
const still = (index: number): NodeFields<'box'> => ({ size: 0.3, round: 0.05, position: placeOf(index) })
const sliding = (index: number): NodeFields<'box'> => {
  const [x, y, z] = placeOf(index)
  return { ...still(index), position: ({ time }) => [x, y + 0.1 * time, z] }
}
const turning = (index: number): NodeFields<'box'> => ({ ...still(index), rotation: ({ time }) => [0, 0, time] })

/** 100 cards in a list, and a box for each. */
function cards(box: (index: number) => NodeFields<'box'>): ReactNode {
  const indexes = Array.from({ length: 100 }, (_, index) => index)
  const scene: Scene = {
    camera: { orthographic: true },
    shapes: indexes.map((index) => ({ type: 'box', ...box(index) })),
  }
  // Something has to move, or the canvas with no anchors would sleep.
  const awake = { ...scene, exposure: wave({ from: 1, to: 2 }) }
  return (
    <>
      <RaymarchCanvas {...CHEAP} scene={awake} />
      <div className="list" style={{ display: 'grid', grid: 'auto-flow 16px / repeat(10, 16px)', gap: 4 }}>
        {indexes.map((index) => (
          <div key={index} data-card={index} style={{ borderRadius: 4 }} />
        ))}
      </div>
    </>
  )
}

const nextFrame = requestAnimationFrame.bind(window)

/** The times of the canvas's frames. `step` changes the page before each, and its own layout is not counted. */
async function timeCanvas(content: ReactNode, step?: Step): Promise<number[]> {
  const host = document.body.appendChild(document.createElement('div'))
  host.style.cssText = STAGE
  const root = createRoot(host)
  root.render(content)
  let frame = 0
  const stepPage = (): void => {
    if (!host.isConnected) return
    if (host.querySelector('[data-state=ready]')) step?.(frame++)
    host.getBoundingClientRect()
    nextFrame(stepPage)
  }
  stepPage()
  while (!host.querySelector('[data-state=ready]')) {
    if (host.querySelector('[data-state=failed]')) throw new Error('A scene drew nothing')
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
  const times = await timeFrames(WARM_UP_FRAMES + TIMED_FRAMES)
  root.unmount()
  host.remove()
  return times.slice(WARM_UP_FRAMES)
}

async function compare(baseline: ReactNode, ours: ReactNode, step?: Step): Promise<Row> {
  const [before, after]: number[][] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    before.push(...(await timeCanvas(baseline, step)))
    after.push(...(await timeCanvas(ours, step)))
  }
  return {
    'With functions: median, ms': median(before).toFixed(2),
    'With motions or anchors': median(after).toFixed(2),
    Difference: (median(after) - median(before)).toFixed(2),
  }
}

function race(count: number, show: (balls: Ball[]) => ReactNode): Promise<Row> {
  const [functions, motions] = [withFunctions, withMotions].map((ball) =>
    show(Array.from({ length: count }, (_, index) => ball(index))),
  )
  return compare(functions, motions)
}

const restyle =
  (selector: string, property: string, valueAt: (frame: number) => string): Step =>
  (frame) => {
    for (const { style } of document.querySelectorAll<HTMLElement>(selector))
      style.setProperty(property, valueAt(frame))
  }

const CASES: Record<string, () => Promise<Row>> = {
  '10 spheres in data': () => race(10, inData),
  '10 spheres in JSX': () => race(10, inJsx),
  '2000 spheres in data': () => race(2000, inData),
  '2000 spheres in JSX': () => race(2000, inJsx),
  '100 anchors, still': () => compare(cards(still), cards(anchored)),
  '100 anchors, all sliding': () =>
    compare(
      cards(sliding),
      cards(anchored),
      restyle('.list', 'translate', (frame) => `0 ${-frame / 2}px`),
    ),
  '100 anchors, all turning': () =>
    compare(
      cards(turning),
      cards(anchored),
      restyle('[data-card]', 'transform', (frame) => `rotate(${frame}deg)`),
    ),
}

export const suite: Suite = {
  title: 'Main-thread time per frame, with motions and anchors',
  cases: Object.keys(CASES),
  run: (name) => CASES[name](),
}
