import { advance, createRoot, extend } from '@react-three/fiber'
import type { ReactNode } from 'react'
import * as THREE from 'three'
import { type Size, type Stage, stageOf } from '../stage.ts'

/** React Three Fiber's defaults, as `<Canvas>` has them, but with frames drawn on request. */
export async function createFiberStage(
  children: ReactNode,
  size: Size,
  options: Parameters<ReturnType<typeof createRoot>['configure']>[0],
): Promise<Stage> {
  const [width, height] = size
  extend(THREE as never)
  const root = createRoot(document.createElement('canvas'))
  await root.configure({ frameloop: 'never', dpr: 1, size: { width, height, top: 0, left: 0 }, ...options })
  const store = root.render(children)
  // Effects take a few renders to find their passes.
  await new Promise((resolve) => setTimeout(resolve, 500))
  const gl = store.getState().gl.getContext() as WebGL2RenderingContext
  return stageOf(gl, size, (time) => advance(time, true, store.getState()))
}
