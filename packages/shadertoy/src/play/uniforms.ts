// Fills the one `uniforms` object that all the passes share.
import { type DriverUniforms, fits, fitted, zeroOf } from '@raymarch-kit/gpu'
import { type IUniform, type Texture, Vector4 } from 'three'
import { DRIVER_TYPES, type Role } from '../glsl/provided.ts'
import type { Pass, Plan } from '../plan.ts'
import type { Clock } from './Clock.ts'
import type { Controls } from './Controls.ts'
import { sizeOf } from './sampling.ts'

export type Uniforms = DriverUniforms & Record<string, IUniform>

const SAMPLE_RATE = 44100

function put(uniforms: Uniforms, name: string, value: unknown): void {
  if (value === undefined) delete uniforms[name]
  else (uniforms[name] ??= { value }).value = value
}

/**
 * Adds every uniform of the plan, since three.js only uploads those that exist when a program is first used.
 * Returns the names of those that others set, but for the time.
 */
export function prepareUniforms(uniforms: Uniforms, { passes }: Plan): string[] {
  return passes.flatMap((pass) =>
    [...pass.uniforms].flatMap(([name, { type, compiledName }]) => {
      if (name in DRIVER_TYPES) return name === 'uTime' ? [] : [name]
      const isOurs = pass.roles.has(name) || pass.channelUniforms.has(name)
      if (isOurs) put(uniforms, name, null)
      else if (!(name in uniforms && fits(uniforms[name].value, type))) put(uniforms, name, zeroOf(type))
      if (name in uniforms) uniforms[compiledName] = uniforms[name]
      return isOurs ? [] : [name]
    }),
  )
}

/** Takes this frame's values of the user's own uniforms. */
export function setExtras(uniforms: Uniforms, { passes }: Plan, values: Record<string, IUniform>): void {
  for (const [name, { value }] of Object.entries(values)) {
    let fit: unknown = value
    for (const type of new Set(passes.map((pass) => pass.uniforms.get(name)?.type)))
      if (type) fit = fitted(name, fit, type)
    put(uniforms, name, fit)
  }
}

export interface Moment {
  clock: Clock
  controls: Controls
  /** Of what the pass draws into. */
  width: number
  height: number
}

// Vectors have four parts, so that they serve a uniform of any size.
const BY_ROLE: Record<Role, (moment: Moment, uniforms: Uniforms) => number | Vector4> = {
  time: ({ clock }) => clock.time,
  delta: ({ clock }) => clock.delta,
  frame: ({ clock }) => clock.frame,
  rate: ({ clock }) => 1 / clock.delta,
  date: ({ clock }) => dateOf(new Date(clock.wallTime)),
  resolution: ({ width, height }) => new Vector4(width, height, 1, 1),
  drag: ({ controls }, { uResolution }) => controls.drag(uResolution.value),
  mouse: (_, { uMouse }) => new Vector4(...uMouse.value, 0, 0),
  unitMouse: (_, { uMouse, uResolution }) => new Vector4(...uMouse.value.clone().divide(uResolution.value), 0, 0),
  sampleRate: () => SAMPLE_RATE,
}

function dateOf(now: Date): Vector4 {
  const seconds = 3600 * now.getHours() + 60 * now.getMinutes() + now.getSeconds() + now.getMilliseconds() / 1000
  return new Vector4(now.getFullYear(), now.getMonth(), now.getDate(), seconds)
}

export function setRoles(uniforms: Uniforms, { roles }: Pass, moment: Moment): void {
  for (const [name, role] of roles) uniforms[name].value = BY_ROLE[role](moment, uniforms)
  uniforms.rmToyResolution.value.set(moment.width, moment.height)
}

export function setChannel(uniforms: Uniforms, pass: Pass, index: number, texture: Texture | null, time: number): void {
  const uniform = (name: string): IUniform | undefined => (pass.channelUniforms.has(name) ? uniforms[name] : undefined)
  const [sampler, struct] = [uniform(`iChannel${index}`), uniform(`iCh${index}`)]
  const [sizes, times] = [uniform('iChannelResolution'), uniform('iChannelTime')]
  if (sampler) sampler.value = texture
  if (times) (times.value ??= [])[index] = time
  if (sizes) (sizes.value ??= []).splice(3 * index, 3, ...sizeOf(texture))
  if (struct) struct.value = { sampler: texture, size: sizeOf(texture), time, loaded: Number(sizeOf(texture)[0] > 0) }
}
