import { type Drivable, type DriveStatus, type Host, link, Quad, ShaderError, UniformWatch } from '@raymarch-kit/gpu'
import { Material, ShaderMaterial, type WebGLRenderer } from 'three'

// three expands these in place, and a `#line` inside a branch that isn't taken doesn't count.
const SHIFTS_LINES = /^\s*#\s*(include|else|elif|endif|pragma unroll_loop_end)\b/

/** Makes the driver count lines as the user does, and call the text source number `index`. */
function numbered(source: string, index: number): string {
  const lines = source
    .split(/\r\n?|\n/)
    .map((line, at) => (SHIFTS_LINES.test(line) ? `${line}\n#line ${at + 2} ${index}` : line))
  return `#line 1 ${index}\n${lines.join('\n')}`
}

/** The material as it is now. It shares the original's uniforms, and nothing that three keeps for a program. */
function snapshot(material: ShaderMaterial): ShaderMaterial {
  const copy = new ShaderMaterial()
  return Object.assign(copy, material, {
    uuid: copy.uuid,
    _listeners: undefined,
    defines: { ...material.defines },
    fragmentShader: numbered(material.fragmentShader, 1),
    vertexShader: numbered(material.vertexShader, 2),
    onBeforeRender: material.onBeforeRender.bind(material),
    onBeforeCompile: material.onBeforeCompile.bind(material),
    customProgramCacheKey: material.customProgramCacheKey.bind(material),
  })
}

function activeUniforms(gl: WebGLRenderingContext, program: WebGLProgram): string[] {
  const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number
  const names = Array.from({ length }, (_, index) => gl.getActiveUniform(program, index)?.name.split(/[.[]/)[0] ?? '')
  return [...new Set(names)]
}

/**
 * Drives a material that knows nothing of the canvas. What gets drawn is a copy that has linked, so a mistake in the
 * original never reaches the screen, and the original is never compiled or disposed of.
 */
export class CheckedMaterial implements Drivable {
  drawn?: ShaderMaterial
  error?: Error

  readonly #original: ShaderMaterial
  readonly #quad = new Quad()
  readonly #edits = new UniformWatch()
  readonly #values = new UniformWatch()
  #candidate?: ShaderMaterial
  #watched: string[] = []
  #uniforms?: object
  #host?: Host

  constructor(original: ShaderMaterial) {
    this.#original = original
  }

  connect(host: Host): () => void {
    this.#host = host
    return () => [this.drawn, this.#candidate].forEach((copy) => copy?.dispose())
  }

  drive(renderer: WebGLRenderer): DriveStatus {
    const { uniforms, version } = this.#original
    let superseded: Material | undefined
    // three reads which uniforms a material has only when it compiles it.
    if (this.#edits.changed([version, Object.keys(uniforms).length]) || uniforms !== this.#uniforms) {
      superseded = this.#candidate
      this.#candidate = snapshot(this.#original)
      this.#uniforms = uniforms
    }
    const adopted = this.#candidate !== undefined && this.#settle(renderer, this.#candidate)
    superseded?.dispose()
    if (!this.drawn) return 'waiting'
    const changed = this.#values.changed(this.#watched.map((name): unknown => uniforms[name]?.value))
    return changed || adopted ? 'changed' : 'unchanged'
  }

  /** Adopts the candidate if it has linked, drops it if it failed, and says whether it was adopted. */
  #settle(renderer: WebGLRenderer, candidate: ShaderMaterial): boolean {
    try {
      const result = link(renderer, this.#quad, candidate, false)
      if (result.state === 'pending') return false
      if (result.state === 'failed') {
        const stages = ['fragmentShader', 'vertexShader'] as const
        throw new ShaderError(
          result.log,
          stages.map((name) => ({ name, text: this.#original[name] })),
        )
      }
      this.#watched = activeUniforms(renderer.getContext(), result.program)
      // A hook may animate what no uniform shows beforehand, so it runs whenever the clock does.
      if (this.#original.onBeforeRender !== Material.prototype.onBeforeRender) this.#watched.push('uTime')
      this.drawn?.dispose()
      this.drawn = candidate
      this.error = undefined
    } catch (thrown) {
      const error = thrown as Error
      candidate.dispose()
      if (error.message !== this.error?.message) this.#host?.report((this.error = error))
    }
    this.#candidate = undefined
    return this.drawn === candidate
  }
}
