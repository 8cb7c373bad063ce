import { type Frame, Problems } from '@raymarch-kit/scene'
import { Material, type ShaderMaterial, type WebGLRenderer } from 'three'
import { ChangeWatch } from './ChangeWatch.ts'
import type { Drivable, Host } from './driver.ts'
import { MaterialCopy } from './MaterialCopy.ts'
import { StagedPrograms } from './StagedPrograms.ts'

/**
 * Drives a user's own ShaderMaterial, which knows nothing of the canvas. What gets drawn is a copy that has linked, so a
 * mistake in the original never reaches the screen, and the original is never compiled or disposed of.
 */
export class UserMaterial implements Drivable {
  /** Its uniforms may be changed in place at any time. */
  readonly isVolatile = true
  revision = 0

  readonly #original: ShaderMaterial
  readonly #copies = new StagedPrograms<MaterialCopy>()
  readonly #problems = new Problems((error) => this.#host?.report(error))
  readonly #edits = new ChangeWatch()
  readonly #values = new ChangeWatch()
  #uniforms?: object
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

  drive(renderer: WebGLRenderer, _frame?: Frame, wait = false): ShaderMaterial | undefined {
    const { uniforms, version } = this.#original
    const [copies, problems] = [this.#copies, this.#problems]
    // three reads which uniforms a material has only when it compiles it.
    const isEdited = this.#edits.changed([version, Object.keys(uniforms).length])
    if (isEdited || uniforms !== this.#uniforms)
      problems.attempt('source', () => copies.propose(new MaterialCopy(this.#original, this.#fillArrays)))
    this.#uniforms = uniforms
    if (copies.advance(renderer, wait)) {
      copies.current!.inspect(renderer)
      this.revision++
    }
    problems.set('shader', copies.failure)
    if (!copies.isReady(renderer, wait)) return undefined

    const { active, materials } = copies.current!
    // A hook may animate what no uniform shows beforehand, so it runs whenever the clock does.
    const hasHook = this.#original.onBeforeRender !== Material.prototype.onBeforeRender
    const watched = [...active.keys(), ...(hasHook ? ['uTime'] : [])]
    if (this.#values.changed(watched.map((name): unknown => uniforms[name]?.value))) this.revision++
    return materials[0]
  }

  readonly #fillArrays = (): void => this.#problems.attempt('uniforms', () => this.#copies.current?.fillArrays())
}
