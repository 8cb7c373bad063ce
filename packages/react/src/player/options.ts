import type { UniformValues } from '@raymarch-kit/gpu'
import { type Frame, type Scene, unexpected, type Vec2 } from '@raymarch-kit/scene'
import type { ShaderMaterial } from 'three'
import type { ShapeEvents } from '../events/ShapeEvents.ts'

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

/** A scene that is made as it goes, as one in JSX is. */
export interface SceneSource {
  /** There while any of its shapes has a handler. */
  readonly events?: ShapeEvents
  /** The same object until it changes, and nothing while it has none to give. May throw. */
  sceneAt(frame: Frame, box: Vec2, still: boolean): Scene | undefined
}

export interface PlayerOptions extends PlayOptions {
  /** Empty until the children have mounted. */
  children?: { readonly current: SceneSource | null }
  settings?: Partial<Scene>
}

export function checkOptions(options: PlayerOptions): void {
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
  const given = (['material', 'scene', 'children'] as const).filter((name) => options[name])
  if (given.length > 1)
    throw new Error(`RaymarchCanvas takes one of material, scene or children, got ${given.join(' and ')}`)
}
