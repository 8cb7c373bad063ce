// What an export is of: a scene, a material, or whichever of them a canvas shows.
import type { UniformValues } from '@raymarch-kit/gpu'
import { RaymarchMaterial } from '@raymarch-kit/raymarch'
import { type CanvasHandle, type Engine, shells } from '@raymarch-kit/runtime'
import { FIRST_FRAME, type Frame, type Scene, unexpected, type Vec2 } from '@raymarch-kit/scene'
import type { ShaderMaterial } from 'three'
import { Job } from './Job.ts'
import type { ExportOptions } from './options.ts'

/** A scene, a material, or a canvas: its handle, or its container. */
export type ExportSource = Scene | ShaderMaterial | CanvasHandle | HTMLElement

export interface Subject {
  /** Its scene at the start, unless it is some other material. */
  readonly scene?: Scene
  readonly material?: ShaderMaterial
  /** For children that move by `useFrame` or through refs. Their canvas keeps its picture while they are borrowed. */
  readonly children?: { stepTo: (frame: Frame) => Scene; giveBack: () => void }
  readonly uniforms?: UniformValues
  readonly orbit?: RaymarchMaterial['orbit']
  readonly element?: HTMLElement
  /** What the options leave out is taken from here. */
  readonly frame: Frame
  readonly speed?: number
  /** In the device's pixels. */
  readonly size?: Vec2
}

const contentOf = (material: ShaderMaterial): Partial<Subject> =>
  material instanceof RaymarchMaterial ? { scene: material.scene, orbit: material.orbit } : { material }

/** Collects a canvas's children, once they have every prop that was given so far. */
async function readChildren(engine: Engine, container: HTMLElement, frame: Frame, job: Job): Promise<Partial<Subject>> {
  const { content, viewport } = engine.parts
  const { children, settings } = content.options
  const stepTo = (at: Frame): Scene => ({ ...children!.current!.sceneAt(at, viewport.size, false)!, ...settings })
  children!.current?.catchUp()
  while (children!.current?.isLoading ?? true) {
    if (!container.isConnected) throw new Error('The canvas was unmounted before its children were ready.')
    await job.pause()
  }
  const scene = stepTo(frame)
  if (!children!.current!.isVolatile) return { scene }

  const giveBack = (): void => {
    engine.isHeld = false
    engine.wake()
  }
  job.defer(giveBack)
  const borrow = (at: Frame): Scene => {
    if (!children!.current) throw new Error('The canvas was unmounted while its children were being exported.')
    engine.isHeld = true
    return stepTo(at)
  }
  return { scene, children: { stepTo: borrow, giveBack } }
}

async function readCanvas(element: HTMLElement, job: Job): Promise<Subject> {
  const engine = await job.waitFor(shells.get(element)!.start())
  const { content, clock, viewport } = engine.parts
  const { material, scene, children, settings, uniforms, time = clock.time, speed } = content.options
  const frame = { time, pointer: viewport.pointer, scroll: viewport.scroll }
  const [width, height] = [element.clientWidth, element.clientHeight].map((side) => side * viewport.pixelRatio)
  const orbit = content.current instanceof RaymarchMaterial ? content.current.orbit : undefined
  const shared = {
    element,
    frame,
    uniforms,
    speed,
    orbit,
    size: width * height ? ([width, height] as const) : undefined,
  }
  if (material) return { ...shared, ...contentOf(material) }
  if (scene) return { ...shared, scene: { ...scene, ...settings } }
  if (!children) throw new Error('The canvas has no scene or material yet.')
  return { ...shared, ...(await readChildren(engine, element, frame, job)) }
}

export async function readSubject(source: ExportSource, { element }: ExportOptions, job: Job): Promise<Subject> {
  const given = Object(source) as Partial<CanvasHandle & ShaderMaterial>
  const container = given.element ?? (source as HTMLElement)
  if (shells.has(container)) return { ...(await readCanvas(container, job)), ...(element && { element }) }
  if (given.isShaderMaterial) return { element, frame: FIRST_FRAME, ...contentOf(source as ShaderMaterial) }
  if (typeof source === 'object' && 'shapes' in given) return { element, frame: FIRST_FRAME, scene: source as Scene }
  throw unexpected('source', "a scene (call a preset to get one), a ShaderMaterial or a canvas's handle", source)
}

/** The scene that a canvas shows, as data, even if it was written in JSX. It is `undefined` for a shader. */
export function sceneOf(source: ExportSource): Promise<Scene | undefined> {
  return readSubject(source, {}, new Job({})).then(({ scene }) => scene)
}
