// What a swarm costs on a plain three.js quad.
import { countEvaluations, RaymarchMaterial, type Scene } from 'raymarch-kit/three'
import { createStage, type Size } from '../stage.ts'
import type { Row } from '../suite.ts'
import { onFloor } from '../textbook/scenes.ts'
import { median, timed } from '../timing.ts'
import type { Swarm } from './swarms.ts'

const ROUNDS = 5
const WARM_UP_ROUNDS = 40
const MEGABYTE = 1e6

declare const gc: () => void

function heap(): number {
  gc()
  return (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize
}

/** Adds up the textures that are allocated from now on. */
function watchTextures(gl: WebGL2RenderingContext): () => number {
  const wide: Record<number, number | undefined> = {
    [gl.RGBA32F]: 16,
    [gl.RGBA32UI]: 16,
    [gl.RGBA16F]: 8,
    [gl.R8]: 1,
  }
  let bytes = 0
  for (const name of ['texStorage2D', 'texImage2D'] as const) {
    const allocate = gl[name].bind(gl) as (...parts: number[]) => void
    gl[name] = ((...parts: number[]) => {
      bytes += (wide[parts[2]] ?? 4) * parts[3] * parts[4]
      allocate(...parts)
    }) as never
  }
  return () => bytes
}

export function measureSwarm({ members, blend }: Swarm, size: Size, { counts = false } = {}): Row {
  const sceneWith = (color: string): Scene => onFloor([{ type: 'union', blend, color, children: members }])
  const material = new RaymarchMaterial(sceneWith('crimson'))
  const stage = createStage(material, size)
  const textureBytes = watchTextures(stage.renderer.getContext() as WebGL2RenderingContext)
  const heapBefore = heap()
  const first = stage.draw(0)
  const frame = median(Array.from({ length: ROUNDS }, (_, round) => stage.draw((round + 1) / 30)))
  const [textures, held] = [textureBytes(), heap() - heapBefore]

  // `drive` does all of a frame's work on the scene and draws nothing. The scene's own functions are timed apart.
  const laps = Array.from({ length: WARM_UP_ROUNDS }, (_, time) => {
    material.uniforms.uTime.value = time
    const own = timed(() => members.forEach(({ position }) => (position as (frame: object) => unknown)({ time })))
    return timed(() => material.drive(stage.renderer)) - own
  })
  const changes = ['teal', 'gold', 'navy', 'plum', 'tan'].map((color) =>
    timed(() => {
      material.scene = sceneWith(color)
      material.drive(stage.renderer)
    }),
  )
  const evaluations = counts && countEvaluations(stage.renderer, material.scene, { width: size[0], height: size[1] })
  return {
    'First frame, ms': first.toFixed(0),
    'Frame, ms': frame.toFixed(0),
    'CPU, ms': median(laps.slice(WARM_UP_ROUNDS / 2)).toFixed(2),
    'A change, ms': median(changes).toFixed(1),
    'Heap, MB': (held / MEGABYTE).toFixed(1),
    'Textures, MB': (textures / MEGABYTE).toFixed(1),
    ...(evaluations && { 'Evaluations a pixel': evaluations.toFixed(0) }),
  }
}
