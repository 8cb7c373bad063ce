// The whole contract between a material and the canvas that drives it.
import type { Frame } from '@raymarch-kit/scene'
import { type IUniform, type Material, Vector2, type WebGLRenderer } from 'three'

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
  /** Replaces whatever in a CSS colour depends on the page, such as `var(--brand)`. Cheap enough to call every frame. */
  resolveColor: (css: string) => string
  report: (error: Error) => void
}

/** `waiting`: there is nothing to draw yet. Otherwise, whether the picture differs from the one last asked about. */
export type DriveStatus = 'waiting' | 'changed' | 'unchanged'

/** The optional interface through which a material compiles ahead, and spares the canvas needless draws. */
export interface Drivable {
  /** The mistake that keeps it from showing what it was last given, until that is put right. */
  readonly error?: Error
  /** Whether its picture builds on earlier frames, so that a canvas under load lowers the frame rate and not the size. */
  readonly hasFeedback?: boolean
  /** Called when a canvas takes the material. Returns what to call when it lets go. */
  connect(host: Host): () => void
  /** Called outside any render, once a frame, after the driver's uniforms are set. Never waits for the GPU. */
  drive(renderer: WebGLRenderer): DriveStatus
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

export function frameOf({ uTime, uResolution, uMouse, uScroll }: DriverUniforms): Frame {
  const [mouse, size] = [uMouse.value, uResolution.value]
  return { time: uTime.value, pointer: [(2 * mouse.x) / size.x - 1, (2 * mouse.y) / size.y - 1], scroll: uScroll.value }
}
