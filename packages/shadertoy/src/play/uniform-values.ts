// The value of each uniform that the kit fills in.
import type { DriverUniforms } from '@raymarch-kit/gpu'
import { type Texture, type Vector2, Vector4 } from 'three'
import type { PassUniform } from '../glsl/assemble.ts'
import type { UniformRole } from '../glsl/provided.ts'
import { CHANNELS } from '../read/project.ts'
import type { FrameCounter } from './FrameCounter.ts'
import { sizeOf } from './sampling.ts'
import type { SiteMouse } from './SiteMouse.ts'

const SAMPLE_RATE = 44100

/** All that one draw of a pass can read. */
export interface PassContext {
  driver: DriverUniforms
  counter: FrameCounter
  mouse: SiteMouse
  /** Of what the pass draws into. */
  size: Vector2
  pixelRatio: number
  channels: ({ texture: Texture | null; time: number } | undefined)[]
}

function dateOf(now: Date): Vector4 {
  const seconds = 3600 * now.getHours() + 60 * now.getMinutes() + now.getSeconds() + now.getMilliseconds() / 1000
  return new Vector4(now.getFullYear(), now.getMonth(), now.getDate(), seconds)
}

// Vectors have four parts, so that they serve a uniform of any size.
const BY_ROLE: Record<UniformRole, (context: PassContext, channel: number) => unknown> = {
  time: ({ counter }) => counter.time,
  delta: ({ counter }) => counter.delta,
  frame: ({ counter }) => counter.frame,
  rate: ({ counter }) => 1 / counter.delta,
  date: ({ counter }) => dateOf(new Date(counter.wallTime)),
  resolution: ({ size }) => new Vector4(size.x, size.y, 1, 1),
  aspect: ({ size }) => size.x / size.y,
  surfaceSize: ({ size }) => new Vector4(size.x / size.y, 1, 0, 0),
  pixelRatio: ({ pixelRatio }) => pixelRatio,
  drag: ({ mouse, driver }) => mouse.inPixels(driver.uResolution.value),
  buttons: ({ mouse }) => new Vector4(Number(mouse.isDown), 0, 0, 0),
  mouse: ({ driver }) => new Vector4(...driver.uMouse.value, 0, 0),
  unitMouse: ({ driver }) => new Vector4(...driver.uMouse.value.clone().divide(driver.uResolution.value), 0, 0),
  sampleRate: () => SAMPLE_RATE,
  sampler: ({ channels }, channel) => channels[channel]?.texture ?? null,
  samplerSize: ({ channels }, channel) => new Vector4(...sizeOf(channels[channel]?.texture), 0),
  channelSizes: ({ channels }) => CHANNELS.flatMap((channel) => sizeOf(channels[channel]?.texture)),
  channelTimes: ({ channels }) => CHANNELS.map((channel) => channels[channel]?.time ?? 0),
  channelStruct: ({ channels }, channel) => {
    const { texture = null, time = 0 } = channels[channel] ?? {}
    const size = sizeOf(texture)
    return { sampler: texture, size, time, loaded: Number(size[0] > 0) }
  },
}

export function providedValue({ role, channel = 0 }: PassUniform, context: PassContext): unknown {
  return BY_ROLE[role!](context, channel)
}
