import { checkExpansion } from '@raymarch-kit/glsl'
import { type IUniform, ShaderMaterial, type WebGLRenderer } from 'three'
import { activeUniformsOf } from './active-uniforms.ts'
import type { UserSource } from './ShaderError.ts'
import type { ProgramSet } from './StagedPrograms.ts'
import { fitted } from './uniform-types.ts'

const STAGES = ['fragmentShader', 'vertexShader'] as const

// three expands these in place, and a `#line` inside a branch that isn't taken doesn't count.
const SHIFTS_LINES = /^\s*#\s*(include|else|elif|endif|pragma unroll_loop_end)\b/

/** Makes the driver count lines as the user does, and call the text source number `index`. */
function numbered(source: string, index: number): string {
  const lines = source
    .split(/\r\n?|\n/)
    .map((line, at) => (SHIFTS_LINES.test(line) ? `${line}\n#line ${at + 2} ${index}` : line))
  return `#line 1 ${index}\n${lines.join('\n')}`
}

/** A user's material as it is now. It shares the original's uniforms, and nothing that three keeps for a program. */
export class MaterialCopy implements ProgramSet {
  readonly materials: readonly [ShaderMaterial]
  readonly sources: readonly UserSource[]
  /** The uniforms that its shaders use, with the types of the arrays among them. Known once it has linked. */
  active: ReadonlyMap<string, string | undefined> = new Map()

  readonly #uniforms: Record<string, IUniform>
  /** What three uploads in place of the original's arrays. */
  readonly #filledArrays = new Map<string | symbol, IUniform>()

  /** Throws for shaders that would hang the driver. `beforeUpload` runs in each render, after the user's own hook. */
  constructor(original: ShaderMaterial, beforeUpload: () => void) {
    const defines = Object.entries(original.defines ?? {}).map(([name, value]) => `#define ${name} ${String(value)}\n`)
    for (const stage of STAGES) checkExpansion(defines.join('') + original[stage], stage)
    this.sources = STAGES.map((name) => ({ name, text: original[name] }))
    this.#uniforms = original.uniforms
    const copy = new ShaderMaterial()
    this.materials = [copy]
    Object.assign(copy, original, {
      uuid: copy.uuid,
      _listeners: undefined,
      defines: { ...original.defines },
      uniforms: new Proxy(original.uniforms, {
        get: (all, name) => this.#filledArrays.get(name) ?? all[name as string],
      }),
      fragmentShader: numbered(original.fragmentShader, 1),
      vertexShader: numbered(original.vertexShader, 2),
      onBeforeRender(...parts: Parameters<ShaderMaterial['onBeforeRender']>) {
        original.onBeforeRender(...parts)
        beforeUpload()
      },
      onBeforeCompile: original.onBeforeCompile.bind(original),
      customProgramCacheKey: original.customProgramCacheKey.bind(original),
    })
  }

  /** Call once it has linked. */
  inspect(renderer: WebGLRenderer): void {
    this.active = activeUniformsOf(renderer, this.materials[0])
  }

  /** Fills short lists up with zeros, since WebGL would leave the rest of an array as it was. Throws for a wrong one. */
  fillArrays(): void {
    for (const [name, type] of this.active) {
      if (!type || !this.#uniforms[name]) continue
      // three must be kept from a wrong value, on which it would throw in the middle of its render.
      if (!this.#filledArrays.has(name)) this.#filledArrays.set(name, { value: fitted(name, [], type) })
      this.#filledArrays.get(name)!.value = fitted(name, this.#uniforms[name].value ?? [], type)
    }
  }
}
