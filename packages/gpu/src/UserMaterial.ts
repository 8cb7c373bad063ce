import { type Frame, Problems } from '@raymarch-kit/scene'
import { Material, ShaderMaterial, type WebGLRenderer } from 'three'
import { ChangeWatch } from './ChangeWatch.ts'
import type { Drivable, Host } from './driver.ts'
import { activeUniformsOf } from './link.ts'
import { type ProgramSet, StagedPrograms } from './StagedPrograms.ts'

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

/**
 * Drives a user's own ShaderMaterial, which knows nothing of the canvas. What gets drawn is a copy that has linked, so a
 * mistake in the original never reaches the screen, and the original is never compiled or disposed of.
 */
export class UserMaterial implements Drivable {
  /** Its uniforms may be changed in place at any time. */
  readonly isVolatile = true
  revision = 0

  readonly #original: ShaderMaterial
  readonly #copies = new StagedPrograms<ProgramSet & { materials: [ShaderMaterial] }>()
  readonly #problems = new Problems((error) => this.#host?.report(error))
  readonly #edits = new ChangeWatch()
  readonly #values = new ChangeWatch()
  #watched: string[] = []
  #host?: Host

  constructor(original: ShaderMaterial) {
    this.#original = original
  }

  get error(): Error | undefined {
    return this.#problems.latest
  }

  get isLoading(): boolean {
    return this.#copies.isLinking
  }

  connect(host: Host): () => void {
    this.#host = host
    return () => this.#copies.dispose()
  }

  drive(renderer: WebGLRenderer, _frame: Frame, wait = false): ShaderMaterial | undefined {
    const { uniforms, version } = this.#original
    const [copies, problems] = [this.#copies, this.#problems]
    // three reads which uniforms a material has only when it compiles it.
    const isEdited = this.#edits.changed([version, Object.keys(uniforms).length])
    if (isEdited || (copies.latest && copies.latest.materials[0].uniforms !== uniforms)) this.#propose()
    if (copies.advance(renderer, wait)) this.#adopt(renderer, copies.current!.materials[0])
    problems.set('shader', copies.failure)
    if (!copies.isReady(renderer, wait)) return undefined
    if (this.#values.changed(this.#watched.map((name): unknown => uniforms[name]?.value))) this.revision++
    return copies.current!.materials[0]
  }

  #propose(): void {
    const sources = STAGES.map((name) => ({ name, text: this.#original[name] }))
    this.#copies.propose({ materials: [snapshot(this.#original)], sources })
  }

  #adopt(renderer: WebGLRenderer, copy: ShaderMaterial): void {
    this.#watched = [...new Set(activeUniformsOf(renderer, copy).map(({ name }) => name))]
    // A hook may animate what no uniform shows beforehand, so it runs whenever the clock does.
    if (this.#original.onBeforeRender !== Material.prototype.onBeforeRender) this.#watched.push('uTime')
    this.revision++
  }
}
