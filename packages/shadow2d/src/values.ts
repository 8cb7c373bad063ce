// Options → this frame's numbers, checked.
import {
  asObject,
  isMotion,
  LARGEST_NUMBER,
  type ValueContext,
  type ParameterSet,
  readList,
  rejectUnknownFields,
  unexpected,
  Value,
  valueAt,
  ValueError,
  type Vec2,
  type Vec3,
} from '@raymarch-kit/scene'
import { DEFAULT_LIGHTS, LIGHT_PARAMETERS, MOST_LIGHTS, PARAMETERS } from './parameters.ts'
import type { Shadow2DFrame, Shadow2DOptions } from './options.ts'

export interface LightValues {
  position: Vec2
  /** Linear, with the intensity in it. */
  color: Vec3
  radius: number
}

export interface Values {
  lights: LightValues[]
  hardness: number
  surface: Vec3
  ambient: Vec3
  fill?: Vec3
}

type Context2D = ValueContext & { frame: Shadow2DFrame }

/** Gives this frame's input for each field of an object, and the reader of its checked numbers. */
function fieldsOf<Set extends ParameterSet>(parameters: Set, given: unknown, path: string, context: ValueContext) {
  const fields = asObject(given, path || 'options')
  rejectUnknownFields(fields, path, [parameters], [])
  const input = (name: keyof Set & string): unknown => valueAt(fields[name], context.frame, `${path}.${name}`)
  // A motion needs its parameter, to tell a hex colour from a number.
  const numbers = (name: keyof Set & string, now = isMotion(fields[name]) ? fields[name] : input(name)): Vec3 =>
    new Value(parameters[name], now, path, name, context).numbers as unknown as Vec3
  return { input, numbers }
}

function positionOf(given: unknown, path: string, { cursor }: Shadow2DFrame): Vec2 {
  if (given === undefined || given === 'pointer') return cursor
  const { x, y } = Object(given) as Record<string, unknown>
  const parts: unknown[] = Array.isArray(given) ? given : [x, y]
  const isCoordinate = (part: unknown): part is number => typeof part === 'number' && Math.abs(part) <= LARGEST_NUMBER
  if (parts.length === 2 && parts.every(isCoordinate)) return [parts[0], parts[1]]
  throw unexpected(path, `"pointer" or two numbers within ±${LARGEST_NUMBER}`, given)
}

function lightOf(light: unknown, path: string, context: Context2D): LightValues {
  const { input, numbers } = fieldsOf(LIGHT_PARAMETERS, light, path, context)
  const reach = input('radius')
  const radius = reach === Infinity ? Infinity : numbers('radius', reach)[0]
  const intensity = numbers('intensity')[0] * Math.sign(radius)
  const [red, green, blue] = numbers('color')
  const position = positionOf(input('position'), `${path}.position`, context.frame)
  return { position, color: [red * intensity, green * intensity, blue * intensity], radius }
}

export function valuesOf(options: Shadow2DOptions, context: Context2D): Values {
  const { input, numbers } = fieldsOf(PARAMETERS, options, '', context)
  const lights = readList(input('lights') ?? DEFAULT_LIGHTS, 'lights', (light, path) => lightOf(light, path, context))
  if (lights.length > MOST_LIGHTS) throw new ValueError('lights', `at most ${MOST_LIGHTS}, got ${lights.length}`)
  const fill = numbers('fill')
  return {
    lights,
    // `'hard'` has no number, and is sharper than any pixel can show.
    hardness: numbers('hardness')[0] ?? LARGEST_NUMBER,
    surface: numbers('surface'),
    ambient: numbers('ambient'),
    fill: fill.length > 0 ? fill : undefined,
  }
}
