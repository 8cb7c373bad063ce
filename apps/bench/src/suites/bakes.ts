import { RaymarchMaterial, type SceneNode } from 'raymarch-kit/three'
import { SphereGeometry, TorusKnotGeometry, WebGLRenderer } from 'three'
import type { Suite } from '../suite.ts'

const CASES: Record<string, () => SceneNode[]> = {
  'a knot of 100,000 triangles': () => [{ type: 'model', geometry: new TorusKnotGeometry(1, 0.35, 500, 100) }],
  'a ball of 100,000 triangles': () => [{ type: 'model', geometry: new SphereGeometry(1, 316, 159) }],
  'the ball at detail 192': () => [{ type: 'model', geometry: new SphereGeometry(1, 316, 159), detail: 192 }],
  'a knot of 1,000,000 triangles': () => [{ type: 'model', geometry: new TorusKnotGeometry(1, 0.35, 2000, 250) }],
}

/** The benchmark's browser counts buffers too, and lets a page collect its garbage. */
async function heldBytes(): Promise<number> {
  const page = globalThis as unknown as { gc: () => void; performance: { memory: { usedJSHeapSize: number } } }
  page.gc()
  // Buffers are freed on another thread, which the next collection waits for.
  await new Promise((resolve) => setTimeout(resolve))
  page.gc()
  return page.performance.memory.usedJSHeapSize
}

export const suite: Suite = {
  title: 'Baking a model, once its code is there and its shader is compiled',
  cases: Object.keys(CASES),
  async run(name) {
    const renderer = new WebGLRenderer()
    const material = new RaymarchMaterial({ shapes: [{ type: 'model', geometry: new SphereGeometry(), detail: 16 }] })
    let [lastTurn, longestWait] = [0, 0]
    const load = async (): Promise<void> => {
      do {
        await new Promise((resolve) => setTimeout(resolve))
        material.drive(renderer, undefined, true)
        longestWait = Math.max(longestWait, performance.now() - lastTurn)
        lastTurn = performance.now()
      } while (material.isLoading)
    }
    await load()
    material.scene = { shapes: CASES[name]() }
    const [before, start] = [await heldBytes(), performance.now()]
    ;[lastTurn, longestWait] = [start, 0]
    await load()
    if (material.error) throw material.error
    return {
      seconds: ((lastTurn - start) / 1000).toFixed(1),
      "page's longest wait, ms": longestWait.toFixed(0),
      'MB kept in memory, and again on the GPU': (((await heldBytes()) - before) / 1e6).toFixed(1),
    }
  },
}
