import {
  type Drivable,
  type Host,
  isDrivable,
  UserMaterial,
  type UniformValues,
  ChangeWatch,
  writeUniforms,
} from '@raymarch-kit/gpu'
import type { Frame, Vec2 } from '@raymarch-kit/scene'
import { type IUniform, type ShaderMaterial, Vector2, type WebGLRenderer } from 'three'

const uniformOf = (uniforms: Record<string, IUniform>, name: string): IUniform => (uniforms[name] ??= { value: null })

function writeVector(uniform: IUniform, x: number, y: number): void {
  // A shader from Shadertoy has a vec3 resolution and a vec4 mouse, whose other parts are the user's.
  const value = uniform.value as { x?: number; y?: number } | null | undefined
  if (value?.x === undefined) uniform.value = new Vector2(x, y)
  else Object.assign(value, { x, y })
}

/** A material of any kind, while a canvas has it. */
export class DrivenMaterial {
  readonly given: ShaderMaterial
  readonly release: () => void

  readonly #driver: Drivable
  readonly #host: Host
  readonly #news = new ChangeWatch()

  constructor(material: ShaderMaterial, host: Host) {
    this.given = material
    this.#host = host
    this.#driver = isDrivable(material) ? material : new UserMaterial(material)
    this.release = this.#driver.connect(host)
  }

  drawn!: ShaderMaterial

  get error(): Error | undefined {
    return this.#driver.error
  }

  write(values: UniformValues, frame: Frame): void {
    writeUniforms(this.given.uniforms, values, frame, this.#host.readColor)
  }

  /** Sets the driver's uniforms and asks for news. `written` names the uniforms that `write` has set. */
  drive(
    renderer: WebGLRenderer,
    frame: Frame,
    [width, height]: Vec2,
    written: readonly string[],
  ): 'waiting' | 'changed' | 'unchanged' {
    const { uniforms } = this.given
    const [x, y] = frame.pointer
    if (!written.includes('uTime')) uniformOf(uniforms, 'uTime').value = frame.time
    if (!written.includes('uScroll')) uniformOf(uniforms, 'uScroll').value = frame.scroll
    if (!written.includes('uMouse'))
      writeVector(uniformOf(uniforms, 'uMouse'), (width * (x + 1)) / 2, (height * (y + 1)) / 2)
    writeVector(uniformOf(uniforms, 'uResolution'), width, height)

    const drawn = this.#driver.drive(renderer, frame)
    if (!drawn) return 'waiting'
    this.drawn = drawn
    const news =
      this.#driver instanceof UserMaterial
        ? [this.#driver.revision]
        : [this.#driver.revision, this.given.version, ...written.map((name): unknown => uniforms[name]?.value)]
    return this.#news.changed(news) ? 'changed' : 'unchanged'
  }
}
