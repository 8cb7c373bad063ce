import {
  type Drivable,
  type DriveStatus,
  type Host,
  isDrivable,
  parseCssColor,
  type UniformValues,
  UniformWatch,
  writeUniforms,
} from '@raymarch-kit/gpu'
import type { Frame, Vec2 } from '@raymarch-kit/scene'
import { type IUniform, type ShaderMaterial, Vector2, type WebGLRenderer } from 'three'
import { CheckedMaterial } from './CheckedMaterial.ts'

/** A material says that it changed only once, so canvases that share it count the changes together. */
const changeCounts = new WeakMap<Drivable, number>()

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
  readonly #news = new UniformWatch()

  constructor(material: ShaderMaterial, host: Host) {
    this.given = material
    this.#host = host
    this.#driver = isDrivable(material) ? material : new CheckedMaterial(material)
    this.release = this.#driver.connect(host)
  }

  /** What to put on the quad, once it is no longer waiting. */
  get drawn(): ShaderMaterial {
    return this.#driver instanceof CheckedMaterial ? this.#driver.drawn! : this.given
  }

  get error(): Error | undefined {
    return this.#driver.error
  }

  write(values: UniformValues, frame: Frame): void {
    writeUniforms(this.given.uniforms, values, frame, (css) => parseCssColor(this.#host.resolveColor(css)))
  }

  /** Sets the driver's uniforms and asks for news. `written` names the uniforms that `write` has set. */
  drive(renderer: WebGLRenderer, frame: Frame, [width, height]: Vec2, written: readonly string[]): DriveStatus {
    const { uniforms } = this.given
    const [x, y] = frame.pointer
    if (!written.includes('uTime')) uniformOf(uniforms, 'uTime').value = frame.time
    if (!written.includes('uScroll')) uniformOf(uniforms, 'uScroll').value = frame.scroll
    if (!written.includes('uMouse'))
      writeVector(uniformOf(uniforms, 'uMouse'), (width * (x + 1)) / 2, (height * (y + 1)) / 2)
    writeVector(uniformOf(uniforms, 'uResolution'), width, height)

    const status = this.#driver.drive(renderer)
    if (status === 'waiting' || this.#driver instanceof CheckedMaterial) return status
    const changes = (changeCounts.get(this.#driver) ?? 0) + Number(status === 'changed')
    changeCounts.set(this.#driver, changes)
    const news = [changes, this.given.version, ...written.map((name): unknown => uniforms[name]?.value)]
    return this.#news.changed(news) ? 'changed' : 'unchanged'
  }
}
