import {
  ChangeWatch,
  type Drivable,
  type Host,
  isDrivable,
  setUniforms,
  type UniformValues,
  UserMaterial,
  writeUniforms,
} from '@raymarch-kit/gpu'
import type { Frame, Vec2 } from '@raymarch-kit/scene'
import { type IUniform, type ShaderMaterial, Vector2, type WebGLRenderer } from 'three'

/** One frame of a host's. */
export interface FrameInput {
  frame: Frame
  /** The time for `uTime`, which a long-running clock folds back to keep it precise. */
  shaderTime: number
  /** What is drawn into, in its own pixels. */
  size: Vec2
  /** Whether to block until new shaders have linked. */
  wait?: boolean
}

export interface Picture {
  /** What to put on the quad. */
  material: ShaderMaterial
  /** The source that its cost comes from. */
  shader: string
  hasChanged: boolean
}

function vectorFor(uniform: IUniform | undefined, x: number, y: number): object {
  // A shader from Shadertoy has a vec3 resolution and a vec4 mouse, whose other parts are the user's.
  const value = uniform?.value as { x?: number } | null | undefined
  return value?.x === undefined ? new Vector2(x, y) : Object.assign(value, { x, y })
}

/** A material of any kind, while a host has it. */
export class MaterialDriver<Given extends ShaderMaterial = ShaderMaterial> {
  readonly material: Given
  readonly drivable: Drivable
  readonly release: () => void

  readonly #host: Host
  readonly #changes = new ChangeWatch()
  /** The uniforms that the user gives, which the driver leaves to them. */
  #given: string[] = []

  constructor(material: Given, host: Host) {
    this.material = material
    this.#host = host
    this.drivable = isDrivable(material) ? material : new UserMaterial(material)
    this.release = this.drivable.connect(host)
  }

  /** Whether it has to be asked on every frame, even while the frame stays the same. */
  get isVolatile(): boolean {
    return this.drivable.isVolatile || this.#given.length > 0
  }

  /** Takes the `uniforms` prop. */
  write(values: UniformValues, frame: Frame): void {
    this.#given = Object.keys(values)
    writeUniforms(this.material.uniforms, values, frame, this.#host.readColor)
  }

  /** Brings the material up to a frame. Returns nothing while it has no picture. */
  drive(renderer: WebGLRenderer, { frame, shaderTime, size: [width, height], wait }: FrameInput): Picture | undefined {
    const { material, drivable } = this
    const { uniforms } = material
    const [x, y] = frame.pointer
    const isLeftToUser = (name: string): boolean => this.#given.includes(name)
    setUniforms(material, {
      uResolution: vectorFor(uniforms.uResolution, width, height),
      ...(!isLeftToUser('uTime') && { uTime: shaderTime }),
      ...(!isLeftToUser('uScroll') && { uScroll: frame.scroll }),
      ...(!isLeftToUser('uMouse') && {
        uMouse: vectorFor(uniforms.uMouse, (width * (x + 1)) / 2, (height * (y + 1)) / 2),
      }),
    })

    // With no frame, a material goes by its uniforms.
    const isOverridden = ['uTime', 'uScroll', 'uMouse'].some(isLeftToUser)
    const drawn = drivable.drive(renderer, isOverridden ? undefined : this.frameFor(frame, shaderTime), wait)
    if (!drawn) return undefined
    return {
      material: drawn,
      shader: drivable.traceShader ?? drawn.fragmentShader,
      hasChanged: this.#changes.changed([drivable.revision, drawn.version]),
    }
  }

  /** A material's functions keep step with its shaders. */
  protected frameFor(frame: Frame, shaderTime: number): Frame {
    return frame.time === shaderTime ? frame : { ...frame, time: shaderTime }
  }
}
