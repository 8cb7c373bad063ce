// The main thread's time for one step of a drag in the Studio: the event, React, styles and layout, and the frames that follow.
import { dice } from '../../../../tests/support/random.ts'
import type { Suite } from '../suite.ts'
import { median, timed } from '../timing.ts'

const SHAPES = 500
const WARM_UP_STEPS = 40
const TIMED_STEPS = 80
/** A canvas skips frames while the GPU is busy, so each step is given several, and charged for them all. */
const FRAMES_A_STEP = 4
// Small, so that a software renderer leaves a core to the main thread.
const SMALL_STAGE = '.viewport .stage { inset: 80px auto auto 0; width: 96px; height: 96px }'

const middleOfStage = (): Element => document.querySelector('.stage')!
const sliderOf = (id: string) => (): Element =>
  document.getElementById(id)!.closest('.field-row')!.querySelector('[style*="left: calc"]')!

const CASES: Record<string, { selected: string; handle: () => Element }> = {
  "a shape's gizmo": { selected: 'shapes.0.children.0', handle: middleOfStage },
  "a shape's radius": { selected: 'shapes.0.children.0', handle: sliderOf('Radius') },
  "their group's gizmo": { selected: 'shapes.0', handle: middleOfStage },
  "their group's blend": { selected: 'shapes.0', handle: sliderOf('Blend') },
}

const nextFrame = requestAnimationFrame.bind(window)

async function frames(count: number): Promise<void> {
  for (let left = count; left > 0; left--) await new Promise(nextFrame)
}

/** Counts linked programs, and the milliseconds of animation frames and of the messages that React renders in. */
function watch(): { busy: number; links: number } {
  const seen = { busy: 0, links: 0 }
  window.requestAnimationFrame = (callback) => nextFrame((now) => void (seen.busy += timed(() => callback(now))))
  Object.defineProperty(MessagePort.prototype, 'onmessage', {
    set(this: MessagePort, callback: () => void) {
      this.addEventListener('message', () => (seen.busy += timed(callback)))
      this.start()
    },
  })
  const gl = WebGL2RenderingContext.prototype
  gl.linkProgram = new Proxy(Reflect.get(gl, 'linkProgram'), {
    apply(link, context, program) {
      seen.links++
      Reflect.apply(link, context, program)
    },
  })
  return seen
}

/** React is imported only now, since it opens its message channel as it loads. */
async function openStudio(seed: number, selected: string): Promise<() => object> {
  const { createRoot } = await import('react-dom/client')
  const { App } = await import('../../../studio/src/App.tsx')
  const { openScene, select, useDocument } = await import('../../../studio/src/store/document.ts')
  const { triple } = dice(seed)
  const children = Array.from({ length: SHAPES }, (_, index) => ({
    type: 'sphere' as const,
    radius: 0.08,
    color: 'tan',
    position: index ? triple(-1.5, 1.5) : [0, 0, 0],
  }))
  openScene({
    version: 1,
    shapes: [{ type: 'union', blend: 0.1, position: [0, 0, 0], children }],
    camera: { target: [0, 0, 0] },
  })
  select([selected])
  document.head.append(Object.assign(document.createElement('style'), { textContent: SMALL_STAGE }))
  createRoot(document.body.appendChild(document.createElement('div'))).render(<App />)
  while (!document.querySelector('[data-state=ready]')) await frames(1)
  await frames(30)
  return () => useDocument.getState().scene
}

export const suite: Suite = {
  title: `Main-thread time for each step of a drag in the Studio, among ${SHAPES} shapes`,
  cases: Object.keys(CASES),
  async run(name, seed) {
    const seen = watch()
    const sceneNow = await openStudio(seed, CASES[name].selected)
    const handle = CASES[name].handle()
    const { left, top, width, height } = handle.getBoundingClientRect()
    const send = (type: string, offset: number, button: number): boolean =>
      handle.dispatchEvent(
        new PointerEvent(type, {
          bubbles: true,
          pointerId: 1,
          pointerType: 'mouse',
          button,
          buttons: 1,
          clientX: left + width / 2 + offset,
          clientY: top + height / 2,
        }),
      )

    seen.links = 0
    send('pointerdown', 0, 0)
    const times: number[] = []
    for (let step = 0; step < WARM_UP_STEPS + TIMED_STEPS; step++) {
      const before = sceneNow()
      const start = performance.now()
      send('pointermove', 6 + 2 * (step % 10), -1)
      // React renders a store's change in a microtask, and measuring an element brings styles and layout up to date.
      await Promise.resolve()
      handle.getBoundingClientRect()
      seen.busy = performance.now() - start
      await frames(FRAMES_A_STEP)
      if (step < WARM_UP_STEPS) continue
      if (sceneNow() === before) throw new Error(`"${name}" changed nothing`)
      times.push(seen.busy)
    }
    return {
      'median, ms': median(times).toFixed(1),
      '95th percentile, ms': times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)].toFixed(1),
      'programs linked': String(seen.links),
    }
  },
}
