// A host's lights as GLSL, whose numbers are read from its own objects.
import { defineLookup } from '@raymarch-kit/compiler'
import type { Argument } from '@raymarch-kit/scene'
import { type Color, type HemisphereLight, type Light, type Object3D, Vector3 } from 'three'
import type { HostLights, Lamp } from './find-lights.ts'

/** Makes a value of the shader that follows `read`, and returns its name there. */
export type Declare = (stem: string, read: () => Argument) => string

const placeOf = ({ matrixWorld }: Object3D): Vector3 => new Vector3().setFromMatrixPosition(matrixWorld)

/** The tracer's lights have the pi of Lambert's law taken out. */
const colorOf = (light: Light, color: Color = light.color): number[] =>
  [color.r, color.g, color.b].map((channel) => (channel * light.intensity) / Math.PI)

const directionOf = (light: Light & { target?: Object3D }): number[] =>
  (light.target ? placeOf(light).sub(placeOf(light.target)) : placeOf(light)).normalize().toArray()

function writeLamp({ kind, light }: Lamp, origin: () => readonly number[], declare: Declare): string {
  const color = declare('color', () => colorOf(light))
  if (kind !== 'point' && kind !== 'spot') return `rmHostSun(${declare('toLight', () => directionOf(light))}, ${color})`
  const place = declare('place', () => placeOf(light).sub(new Vector3().fromArray(origin())).toArray())
  const lamp = `rmHostLamp(p, ${place}, ${color}, ${declare('fading', () => [light.distance, light.decay])})`
  if (kind === 'point') return lamp
  const cone = declare('cone', () => [Math.cos(light.angle), Math.cos(light.angle * (1 - light.penumbra))])
  return `rmHostSpot(${lamp}, ${declare('backward', () => directionOf(light))}, ${cone})`
}

/** Defines `rmLightAt`. Places are measured from the scene's `origin`. */
export function writeLamps({ lamps }: HostLights, origin: () => readonly number[], declare: Declare): string {
  const structs = lamps.map((lamp) => writeLamp(lamp, origin, declare))
  return defineLookup('RmLight rmLightAt(int index, vec3 p)', lamps.length > 0 ? structs : ['rmHostSun(p, vec3(0.0))'])
}

/** Defines `rmHostIrradiance` and `rmHostRadiance`, the light that comes from all around. */
export function writeAmbientLights({ ambients, hemispheres }: HostLights, declare: Declare): string {
  const even = declare('even', () =>
    ambients.reduce((sum, light) => colorOf(light).map((channel, at) => channel + sum[at]), [0, 0, 0]),
  )
  const halves = (hemispheres as readonly HemisphereLight[]).map((light) =>
    [
      declare('up', () => directionOf(light)),
      declare('sky', () => colorOf(light)),
      declare('ground', () => colorOf(light, light.groundColor)),
    ].join(', '),
  )
  const sum = (call: string): string => [even, ...halves.map((args) => `${call}, ${args})`)].join(' + ')
  return `#define rmHostIrradiance(normal) (${sum('rmHemisphereIrradiance(normal')})
#define rmHostRadiance(ray, roughness, sweep) (${sum('rmHemisphereRadiance(ray, roughness, sweep')})
`
}
