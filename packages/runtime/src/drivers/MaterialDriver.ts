import {
  ChangeWatch,
  type Drivable,
  type Host,
  setUniforms,
  type UniformValues,
  writeUniforms,
} from '@raymarch-kit/gpu'
import { type PageReader, pageReaderModule } from '@raymarch-kit/page'
import { type Frame, type Pace, Playback, type Vec2 } from '@raymarch-kit/scene'
import { type IUniform, type ShaderMaterial, Vector2, type WebGLRenderer } from 'three'

/** One frame of a host's. */
export interface FrameInput extends Pace {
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
  /** For the motions of the material's own values, and for those of the `uniforms` prop. */
  readonly #playbacks: Record<'own' | 'given', Playback>
  /** The uniforms that the user gives, which the driver leaves to them. */
  #given: string[] = []
  #page?: PageReader

  /** `drivable` is the material itself, unless that is a user's own. */
  constructor(material: Given, drivable: Drivable, host: Host) {
    this.material = material
    this.drivable = drivable
    this.#host = host
    const surroundings = { cssColor: host.readColor, page: () => this.#findPage() }
    this.#playbacks = { own: new Playback(surroundings), given: new Playback(surroundings) }
    const disconnect = drivable.connect(host)
    this.release = () => {
      this.#page?.dispose()
      disconnect()
    }
  }

  /** Whether it has to be asked on every frame, even while the frame stays the same. */
  get isVolatile(): boolean {
    return this.drivable.isVolatile || this.#given.length > 0 || this.#playbacks.own.isSettling
  }

  /** Whether a later time may give another picture. Only a scene's material can say that it won't. */
  get followsClock(): boolean {
    return (this.drivable as { followsClock?: boolean }).followsClock ?? true
  }

  /** Takes the `uniforms` prop. */
  write(values: UniformValues, frame: Frame, pace: Pace = {}): void {
    this.#given = Object.keys(values)
    writeUniforms(this.material.uniforms, values, this.#playbacks.given.begin(frame, pace), this.#host.readColor)
  }

  /** Brings the material up to a frame. Returns nothing while it has no picture. */
  drive(renderer: WebGLRenderer, input: FrameInput): Picture | undefined {
    const {
      frame,
      shaderTime,
      size: [width, height],
      wait,
    } = input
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
    const own = this.#playbacks.own.begin(this.frameFor(frame, shaderTime), input)
    const drawn = drivable.drive(renderer, isOverridden ? undefined : own, wait)
    if (!drawn) return undefined
    return {
      material: drawn,
      shader: drivable.traceShader ?? drawn.fragmentShader,
      hasChanged: this.#changes.changed([drivable.revision, drawn.version]),
    }
  }

  #findPage(): PageReader | undefined {
    const { element, wake } = this.#host
    if (!element.isConnected) return undefined
    return (this.#page ??= new pageReaderModule.exports.PageReader(element, this.#playbacks.own, wake))
  }

  /** A material's functions keep step with its shaders. */
  protected frameFor(frame: Frame, shaderTime: number): Frame {
    return frame.time === shaderTime ? frame : { ...frame, time: shaderTime }
  }
}
