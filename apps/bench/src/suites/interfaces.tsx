// The same swarm through the canvas, as JSX and as data.
import type { ComponentProps, ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Plane, RaymarchCanvas, Sphere, Union } from 'raymarch-kit'
import { type Swarm, swarm } from '../scale/swarms.ts'
import type { Suite } from '../suite.ts'
import { median, timeFrames } from '../timing.ts'

const FRAMES = 40
/** A change reaches the material within this many frames. */
const FRAMES_TO_SETTLE = 5

const SPELLINGS: Record<string, (swarm: Swarm, color: string) => ComponentProps<typeof RaymarchCanvas>> = {
  data: ({ members, blend }, color) => ({
    scene: { shapes: [{ type: 'plane' }, { type: 'union', blend, color, children: members }] },
  }),
  JSX: ({ members, blend }, color) => ({
    children: (
      <>
        <Plane />
        <Union blend={blend} color={color}>
          {members.map(({ type: _type, ...props }, index) => (
            <Sphere key={index} {...(props as ComponentProps<typeof Sphere>)} />
          ))}
        </Union>
      </>
    ),
  }),
}

export const suite: Suite = {
  title: 'Moving spheres through the canvas, at 96 × 54',
  cases: [10, 200, 2000].flatMap((count) => Object.keys(SPELLINGS).map((spelling) => `${count} as ${spelling}`)),
  async run(name, seed) {
    const [count, spelling] = name.split(' as ')
    const shapes = swarm('sphere', Number(count), seed)
    const canvas = (color: string): ReactNode => (
      <RaymarchCanvas resolution={1} style={{ width: 96, height: 54 }} {...SPELLINGS[spelling](shapes, color)} />
    )
    const host = document.body.appendChild(document.createElement('div'))
    const root = createRoot(host)

    const start = performance.now()
    const firstFrame = timeFrames(1)
    root.render(canvas('crimson'))
    await firstFrame
    while (!host.querySelector('[data-state=ready]')) await timeFrames(1)
    const mount = performance.now() - start
    const frame = median((await timeFrames(FRAMES)).slice(FRAMES / 2))

    const changes: number[] = []
    for (const color of ['teal', 'gold', 'navy', 'plum', 'tan']) {
      // The canvas has asked for its next frame already, and only later ones are timed.
      const frames = timeFrames(FRAMES_TO_SETTLE)
      await new Promise(requestAnimationFrame)
      flushSync(() => root.render(canvas(color)))
      changes.push(Math.max(...(await frames)))
    }
    root.unmount()
    return {
      'Mount to first draw, ms': mount.toFixed(0),
      'Main thread a frame, ms': frame.toFixed(2),
      'The frame of a change, ms': median(changes).toFixed(1),
    }
  },
}
