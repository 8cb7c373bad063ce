// The main thread's time for one step of a drag in the Studio: the event, React, styles and layout, and the frames that follow.
import { createRoot } from 'react-dom/client'
import { dice } from '../../../../tests/support/random.ts'
import { App } from '../../../studio/src/App.tsx'
import { openScene, select, useDocument } from '../../../studio/src/store/document.ts'
import type { Suite } from '../suite.ts'

const SHAPES = 500
const WARM_UP_STEPS = 60
const TIMED_STEPS = 40
/** A canvas skips frames while the GPU is busy, so each step is given two, and charged for both. */
const FRAMES_A_STEP = 2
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

async function frames(count: number): Promise<void> {
  for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame)
}

async function openStudio(seed: number, selected: string): Promise<void> {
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
}

export const suite: Suite = {
  title: `Main-thread time for each step of a drag in the Studio, among ${SHAPES} shapes`,
  cases: Object.keys(CASES),
  async run(name, seed) {
    await openStudio(seed, CASES[name].selected)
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

    async function drag(steps: number): Promise<void> {
      for (let step = 0; step < steps; step++) {
        const before = useDocument.getState().scene
        // From a timer, whose callback the browser counts as script.
        await new Promise((resolve) => setTimeout(() => resolve(send('pointermove', 6 + 2 * (step % 10), -1))))
        await frames(FRAMES_A_STEP)
        if (step > 0 && useDocument.getState().scene === before) throw new Error(`"${name}" changed nothing`)
      }
    }

    send('pointerdown', 0, 0)
    await drag(WARM_UP_STEPS)
    const start = await processorSeconds()
    await drag(TIMED_STEPS)
    const end = await processorSeconds()
    const mean = (...names: (keyof typeof end)[]): string =>
      ((1000 * names.reduce((sum, each) => sum + end[each] - start[each], 0)) / TIMED_STEPS).toFixed(1)
    return {
      'script, style and layout, ms': mean('ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'),
      'all tasks, with painting, ms': mean('TaskDuration'),
    }
  },
}
