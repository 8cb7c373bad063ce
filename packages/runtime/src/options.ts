// The props that a canvas takes, in React and without it.
import type { UniformValues } from '@raymarch-kit/gpu'
import { type LazyModule, type Scene, type SceneSettings, SETTINGS, unexpected } from '@raymarch-kit/scene'
import type { ShaderMaterial } from 'three'
import type { SceneSource } from './SceneSource.ts'

const HIGHEST_RESOLUTION = 4

export interface PlayOptions {
  /** Any ShaderMaterial: one of the kit's, or your own. */
  material?: ShaderMaterial
  /** A scene as data, such as a preset gives. */
  scene?: Scene
  /** Values for the material's own uniforms, or functions that give them once a frame. */
  uniforms?: UniformValues
  /** Shows exactly this moment, in seconds. */
  time?: number
  /** Seconds on the canvas's clock for each real one. */
  speed?: number
  /** Stops the clock. The pointer and the scroll still count. */
  paused?: boolean
  /** The most frames to draw in a second. */
  maxFps?: number
  /** `'auto'` adapts to hold the frame rate. A number is a fixed share of the device's pixels. */
  resolution?: 'auto' | number
  /** Gets each error once, in place of the console. */
  onError?: (error: Error) => void
}

/** The scene's fields that have no component. They are props of the canvas, under the same names. */
export type SettingProps = SceneSettings & Pick<Scene, 'occlusion' | 'glow'>

export type PosterSource = string | { light: string; dark: string }

export interface CanvasProps extends PlayOptions, SettingProps {
  /** Covers the nearest positioned ancestor, behind its content, and lets every click, selection and scroll through. */
  background?: boolean
  /** An image to show until the first frame. */
  poster?: PosterSource
}

export interface CanvasHandle {
  /** The container. */
  readonly element: HTMLDivElement
  /** The `<canvas>`. A lost context may bring a new one, so read it when you need it. */
  readonly canvas: HTMLCanvasElement
  /** The picture at full quality, with every prop given so far, as an image: a PNG unless `type` names another. */
  toBlob: (type?: string, quality?: number) => Promise<Blob>
}

/** Children that spell a scene. */
export interface ChildrenSource {
  /** There once the code that reads them has been fetched, and has mounted them. */
  readonly current: SceneSource | null
}

export interface CanvasOptions extends PlayOptions {
  background?: boolean
  children?: ChildrenSource
  /** Code of the caller's own, to be fetched beside the engine. */
  modules?: readonly LazyModule[]
  settings: SettingProps
  /** A prop that can be no attribute, on a canvas that was given nothing to draw. */
  strayProp?: string
}

export interface SortedProps {
  options: CanvasOptions
  /** For the container. */
  attributes: Record<string, unknown>
}

const SOURCES = ['material', 'scene', 'children'] as const
const EMPTY_SCENE: Scene = { shapes: [] }

/** Separates the settings that are given from the other props. */
export function splitSettings<Props extends SettingProps>(
  props: Props,
): [SettingProps, Omit<Props, keyof SettingProps>] {
  const [settings, others]: Record<string, unknown>[] = [{}, {}]
  for (const [name, value] of Object.entries(props)) {
    if (!Object.hasOwn(SETTINGS, name) && name !== 'occlusion' && name !== 'glow') others[name] = value
    else if (value !== undefined) settings[name] = value
  }
  return [settings, others as Omit<Props, keyof SettingProps>]
}

const canBeAttribute = (name: string, value: unknown): boolean =>
  Object(value) !== value || /^(style$|on[A-Z]|data-)/.test(name)

/** Tells the canvas's own props from its container's. A `scene` or a `material` that is `undefined` is still to come. */
export function sortProps(props: Omit<CanvasProps, 'poster'>, children?: ChildrenSource): SortedProps {
  const [
    settings,
    { material, scene, uniforms, time, speed, paused, maxFps, resolution, onError, background, ...rest },
  ] = splitSettings(props)
  const attributes: Record<string, unknown> = rest
  const isEmpty = !children && !('scene' in props || 'material' in props)
  const strayProp = isEmpty ? Object.keys(rest).find((name) => !canBeAttribute(name, attributes[name])) : undefined
  if (strayProp) delete attributes[strayProp]
  const content = { material, scene: isEmpty ? EMPTY_SCENE : scene, children, settings, uniforms, strayProp }
  const isLabelled = Boolean(attributes['aria-label'] ?? attributes['aria-labelledby'])
  return {
    options: { ...content, time, speed, paused, maxFps, resolution, onError, background },
    attributes: {
      role: isLabelled ? 'img' : undefined,
      'aria-hidden': (background && !isLabelled) || undefined,
      'data-raymarch': background ? 'background' : 'fill',
      ...attributes,
    },
  }
}

export function checkOptions(options: CanvasOptions): void {
  if (options.strayProp) throw new Error(`${options.strayProp}: unknown prop; expected one of ${SOURCES.join(', ')}`)
  const expect = (name: keyof PlayOptions, expected: string, isGood: (value: never) => boolean): void => {
    const value = options[name]
    if (value !== undefined && !isGood(value as never)) throw unexpected(name, expected, value)
  }
  expect('material', 'a ShaderMaterial', (value?: ShaderMaterial) => !value || value.isShaderMaterial)
  expect('scene', 'a scene (call a preset to get one)', (value) => typeof value === 'object')
  expect('uniforms', 'an object', (value) => typeof value === 'object')
  expect('time', 'a number of seconds', Number.isFinite)
  expect('speed', 'a number', Number.isFinite)
  expect('maxFps', 'a number above 0', (value) => typeof value === 'number' && value > 0)
  expect(
    'resolution',
    `"auto", or a number above 0 and up to ${HIGHEST_RESOLUTION}`,
    (value: unknown) => value === 'auto' || (typeof value === 'number' && value > 0 && value <= HIGHEST_RESOLUTION),
  )
  const given = SOURCES.filter((name) => options[name])
  if (given.length > 1)
    throw new Error(`RaymarchCanvas takes one of material, scene or children, got ${given.join(' and ')}`)
}
