import type { Pass } from '@raymarch-kit/gpu'
import type { Vector2, WebGLRenderer } from 'three'
import type { PassShader } from '../glsl/assemble.ts'
import type { Plan } from '../glsl/plan.ts'
import type { Input } from '../read/project.ts'
import type { BufferReader } from './buffer-formats.ts'
import { FeedbackBuffer } from './FeedbackBuffer.ts'

export interface BufferRun {
  size: Vector2
  /** The time has moved. Otherwise the frame is only drawn again, from the same start. */
  isNew: boolean
  /** Something that the passes read has changed, other than the time. */
  isStale: boolean
  /** The values for a pass that draws at this size. */
  uniformsOf: (shader: PassShader, size: Vector2) => object
}

interface BufferPass {
  shader: PassShader
  pass: Pass
  buffer: FeedbackBuffer
  /** It reads neither the clock nor a buffer. */
  isStill: boolean
}

export function readerOf(shader: PassShader, channel: number, { sampler }: Input): BufferReader {
  return shader.filteredChannels.has(channel) ? sampler : undefined
}

/** Runs the earlier passes, each into its own buffer. */
export class Buffers {
  #passes: BufferPass[] = []
  readonly #drawnThisFrame = new Set<FeedbackBuffer>()

  named(name: string): FeedbackBuffer | undefined {
    return this.#passes.find(({ shader }) => shader.name === name)?.buffer
  }

  areLost(renderer: WebGLRenderer): boolean {
    return this.#passes.some(({ buffer }) => buffer.isLost(renderer))
  }

  /** Buffers of the same name keep what they hold. Dispose of them first if the plan has others. */
  load({ passes: shaders, wiring }: Plan, passes: readonly Pass[]): void {
    this.#passes = passes.map((pass, at) => {
      const shader = shaders[at]
      const buffer = this.named(shader.name) ?? new FeedbackBuffer(shader.name === 'cubeA')
      buffer.readers = shaders.flatMap((reading) =>
        wiring
          .get(reading.name)!
          .flatMap((input, channel) =>
            input?.kind === 'buffer' && input.name === shader.name ? [readerOf(reading, channel, input)] : [],
          ),
      )
      const isStill = !shader.readsClock && !wiring.get(shader.name)!.some((input) => input?.kind === 'buffer')
      return { shader, pass, buffer, isStill }
    })
  }

  run(renderer: WebGLRenderer, { size, isNew, isStale, uniformsOf }: BufferRun): void {
    for (const { buffer } of this.#passes) if (buffer.fit(renderer, size)) isStale = true
    if (!isNew && !isStale) return
    if (!isNew) for (const buffer of this.#drawnThisFrame) buffer.swap()
    this.#drawnThisFrame.clear()

    for (const { shader, pass, buffer, isStill } of this.#passes) {
      if (isStill && !isStale) continue
      buffer.draw(renderer, pass, uniformsOf(shader, buffer.size))
      this.#drawnThisFrame.add(buffer)
    }
  }

  /** They start again from empty. */
  dispose(): void {
    for (const { buffer } of this.#passes) buffer.dispose()
    this.#drawnThisFrame.clear()
  }
}
