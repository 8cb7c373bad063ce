import type { Quad } from '@raymarch-kit/gpu'
import type { Vector2, WebGLRenderer } from 'three'
import type { Pass, Plan } from '../plan.ts'
import { FeedbackBuffer, type Needs } from './FeedbackBuffer.ts'

/** Whether a pass reads a buffer that has not run yet on this frame, and so builds on the frame before. */
export function hasFeedback({ passes, wiring }: Plan): boolean {
  return passes.some(({ name }, index) =>
    wiring
      .get(name)!
      .some((input) => input?.kind === 'buffer' && passes.slice(index).some((later) => later.name === input.name)),
  )
}

export interface Step {
  size: Vector2
  /** The time has moved. Otherwise the frame is only drawn again, from the same start. */
  isNew: boolean
  /** Something that the passes read has changed, other than the time. */
  isStale: boolean
  /** Sets the uniforms for a pass that draws at this size. */
  bind: (pass: Pass, width: number, height: number) => void
}

interface Stage {
  pass: Pass
  buffer: FeedbackBuffer
  needs: Needs
  /** It reads neither the clock nor a buffer. */
  isStill: boolean
}

/** Runs the earlier passes, each into its own buffer. */
export class Buffers {
  #stages = new Map<string, Stage>()
  readonly #drawnThisFrame = new Set<FeedbackBuffer>()

  named(name: string): FeedbackBuffer | undefined {
    return this.#stages.get(name)?.buffer
  }

  areLost(renderer: WebGLRenderer): boolean {
    const [first] = this.#stages.values()
    return first?.buffer.isLost(renderer) ?? false
  }

  /** Buffers of the same name keep what they hold. Dispose of them first if the plan has other tabs. */
  load({ passes, wiring }: Plan): void {
    const inputs = [...wiring.values()].flat().filter((input) => input?.kind === 'buffer')
    const addressesTexels = passes.some((pass) => pass.addressesTexels)
    const stages = passes.slice(0, -1).map((pass): [string, Stage] => {
      const { name } = pass
      const filters = inputs.flatMap((input) => (input?.name === name ? [input.sampler.filter ?? 'linear'] : []))
      const isStill = !pass.readsClock && !wiring.get(name)!.some((input) => input?.kind === 'buffer')
      const buffer = this.named(name) ?? new FeedbackBuffer(name === 'cubeA')
      return [name, { pass, buffer, needs: { filters, addressesTexels }, isStill }]
    })
    this.#stages = new Map(stages)
  }

  run(renderer: WebGLRenderer, quad: Quad, { size, isNew, isStale, bind }: Step): void {
    for (const { buffer, needs } of this.#stages.values()) if (buffer.fit(renderer, quad, size, needs)) isStale = true
    if (!isNew && !isStale) return
    if (!isNew) for (const buffer of this.#drawnThisFrame) buffer.swap()
    this.#drawnThisFrame.clear()

    for (const { pass, buffer, isStill } of this.#stages.values()) {
      if (isStill && !isStale) continue
      bind(pass, buffer.latest.width, buffer.latest.height)
      buffer.draw(renderer, quad, pass.material!)
      this.#drawnThisFrame.add(buffer)
    }
  }

  /** They start again from empty. */
  dispose(): void {
    for (const { buffer } of this.#stages.values()) buffer.dispose()
    this.#drawnThisFrame.clear()
  }
}
