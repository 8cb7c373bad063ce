// The whole contract between a material and the canvas that drives it.
import type { Frame, Vec3 } from '@raymarch-kit/scene'
import { type IUniform, type Material, type ShaderMaterial, Vector2, type WebGLRenderer } from 'three'

export type DriverUniforms = {
  uTime: IUniform<number>
  uResolution: IUniform<Vector2>
  uMouse: IUniform<Vector2>
  uScroll: IUniform<number>
}

/** What the canvas lends to a material. */
export interface Host {
  /** The container, for a material that listens to drags or keys. */
  readonly element: HTMLElement
  /** The linear RGB of a CSS colour as it is in the container, `var(--brand)` included. Cheap enough for every frame. */
  readColor: (css: string) => Vec3 | undefined
  report: (error: Error) => void
  /** Asks for a frame, which a canvas at rest would not draw otherwise. */
  wake: () => void
}

/** The interface through which a material compiles ahead, and spares the canvas needless draws. */
export interface Drivable {
  /** The mistake that keeps it from showing what it was last given, until that is put right. */
  readonly error?: Error
  /** Whether a shader or an image is on its way, so that a later frame will differ with no other change. */
  readonly isLoading: boolean
  /** Whether its picture may change with no new frame and no call to `wake`, so that it has to be asked all the time. */
  readonly isVolatile: boolean
  /** Whether its picture builds on earlier frames, so that a canvas under load lowers the frame rate and not the size. */
  readonly hasFeedback?: boolean
  /** Whether it draws something that needs every pixel of the device, however few of them it traces. */
  readonly hasBackdrop?: boolean
  /** A canvas sets it for such a material: the share of the target's width and height to trace. */
  detail?: number
  /** Whether the picture that it last drew can get better, for as long as nothing changes. */
  readonly isRefining?: boolean
  /** Takes that one step on, or to the end. Says whether the picture should be drawn again. */
  refine?(renderer: WebGLRenderer, finishes: boolean): boolean
  /** The shader that most of its time goes into, if that is not its own. */
  readonly traceShader?: string
  /** Rises whenever its picture changes. */
  readonly revision: number
  /** Called when a canvas takes the material. Returns what to call when it lets go. */
  connect(host: Host): () => void
  /**
   * Called once a frame, after the driver's uniforms are set. Returns what to put on the quad, or nothing if there is
   * no picture yet. Unless `wait` is set, it never waits for the GPU.
   */
  drive(renderer: WebGLRenderer, frame?: Frame, wait?: boolean): ShaderMaterial | undefined
}

export function isDrivable<Given extends Material>(material: Given): material is Given & Drivable {
  return 'drive' in material
}

export function createDriverUniforms(): DriverUniforms {
  return {
    uTime: { value: 0 },
    uResolution: { value: new Vector2(1, 1) },
    uMouse: { value: new Vector2(0.5, 0.5) },
    uScroll: { value: 0 },
  }
}

/** With no canvas, the uniforms are how a user tells a material the frame. */
export function frameOf({ uTime, uResolution, uMouse, uScroll }: DriverUniforms): Frame {
  const [mouse, size] = [uMouse.value, uResolution.value]
  return { time: uTime.value, pointer: [(2 * mouse.x) / size.x - 1, (2 * mouse.y) / size.y - 1], scroll: uScroll.value }
}
