import { aside, clearTarget, Quad, readIntegers, renderNothing } from '@raymarch-kit/gpu'
import type { Scene } from '@raymarch-kit/scene'
import { type WebGLRenderer, WebGLRenderTarget } from 'three'
import screen from './glsl/screen.glsl'
import type { Variant } from './RaymarchMaterial.ts'
import { StandaloneMaterial } from './StandaloneMaterial.ts'
import { TilePipeline } from './TilePipeline.ts'

/** Making a cell's list scans its parent's for the field, for the head, and for the rest. Some cells skip a scan. */
const SCANS_A_CELL = 3

/** Adds up `measure` over one channel of an integer texture. */
function total(
  renderer: WebGLRenderer,
  target: WebGLRenderTarget,
  attachment: number,
  channel: number,
  measure: (value: number) => number,
): number {
  const values = readIntegers(renderer, target, attachment)
  return values.reduce((sum, value, index) => (index % 4 === channel ? sum + measure(value) : sum), 0)
}

const bitsIn = (word: number): number => word.toString(2).replaceAll('0', '').length

class CountingMaterial extends StandaloneMaterial {
  protected override readonly variant: Variant = { main: screen, counts: true }

  /** A picture for the screen can take one more shortcut, and that is the one to count. */
  protected override isForScreen(): boolean {
    return true
  }

  count(renderer: WebGLRenderer, target: WebGLRenderTarget): number {
    this.onError = () => {}
    const quad = new Quad()
    quad.draw(renderer, this, target)
    quad.geometry.dispose()
    if (this.error) throw this.error

    const { targets, tracing } = this.picture!
    const pipeline = new TilePipeline(renderer, targets, tracing!)
    // The same rays again, which keep their counts this time. The pixels' come first, since they read the corners.
    renderNothing(renderer, targets.samples, () => {
      pipeline.tracePixels(undefined, 1)
      if (tracing!.sharesNothing) return
      clearTarget(renderer, targets.picture)
      pipeline.paint(1)
      pipeline.traceCorners(1)
    })
    const bytes = new Uint8Array(4 * targets.picture.width * targets.picture.height)
    if (!tracing!.sharesNothing)
      renderer.readRenderTargetPixels(targets.picture, 0, 0, targets.picture.width, targets.picture.height, bytes)
    const painted = new Uint32Array(bytes.buffer).reduce((sum, count) => sum + count, 0)
    const traced =
      total(renderer, targets.corners, 0, 0, Number) + total(renderer, targets.samples, 0, 0, Number) + painted
    const { live, prune } = this.shaders.current!
    const { crowd } = live.values
    if (!crowd || !prune) return traced
    // Each cell has eight children, which scan its list. The coarsest cells scan every leaf.
    const parents = this.lists!.levels.slice(1, crowd.gridSize.levels).map(
      ({ lists }) => 8 * readIntegers(renderer, lists, 0).reduce((sum, word) => sum + bitsIn(word), 0),
    )
    return (
      traced + SCANS_A_CELL * parents.reduce((sum, scanned) => sum + scanned, crowd.gridSize.blocks * crowd.leafCount)
    )
  }
}

/**
 * How many shapes a frame evaluates for each pixel, in all of its passes: a cost that no hardware changes. It compiles
 * a shader of its own and waits for the GPU, so it is for measuring, and not for every frame.
 */
export function countEvaluations(
  renderer: WebGLRenderer,
  scene: Scene,
  { width = 480, height = 270, time = 0 } = {},
): number {
  const material = new CountingMaterial(scene)
  const target = new WebGLRenderTarget(width, height, { depthBuffer: false })
  material.uniforms.uTime.value = time
  let count = 0
  try {
    aside(renderer, () => (count = material.count(renderer, target)))
  } finally {
    for (const owned of [material, target]) owned.dispose()
  }
  return count / (width * height)
}
