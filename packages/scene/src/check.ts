// Scene data in, a checked scene out: every default filled in, every value a list of numbers, every node measured.
import type { CheckedNode } from './CheckedNode.ts'
import { unexpected } from './errors.ts'
import { asObject, FieldReader, readList, readType } from './FieldReader.ts'
import { CAMERA, FOG, GLOW, LIGHTS, OCCLUSION, SETTINGS, SKY } from './settings.ts'
import { ShapeReader } from './ShapeReader.ts'
import type { LightType, Scene } from './types.ts'
import type { ValueContext, Value, Values } from './Value.ts'

export const MOST_LIGHTS = 8

const SECTIONS = ['shapes', 'camera', 'lights', 'sky', 'fog', 'occlusion', 'glow']

export type CheckedLight = Values<typeof LIGHTS.directional> & { readonly type: LightType; readonly falloff?: Value }

export interface CheckedScene {
  /** The union of its shapes, if it has any. */
  readonly root: CheckedNode | undefined
  readonly settings: Values<typeof SETTINGS>
  readonly camera: Values<typeof CAMERA>
  readonly lights: readonly CheckedLight[]
  readonly sky: Values<typeof SKY>
  readonly fog: Values<typeof FOG>
  readonly occlusion: Values<typeof OCCLUSION> | undefined
  readonly glow: Values<typeof GLOW> | undefined
  /** Calls the scene's functions for a new frame, and says whether any value changed. */
  refresh(context: ValueContext): boolean
}

function readLights(fields: FieldReader, given: unknown = [{ type: 'directional' }]): CheckedLight[] {
  if (Array.isArray(given) && given.filter(Boolean).length > MOST_LIGHTS) {
    throw unexpected('lights', `at most ${MOST_LIGHTS} lights`, given)
  }
  return readList(given, 'lights', (light, path) => {
    const type = readType(LIGHTS, light, path)
    return { type, ...fields.readAll(LIGHTS[type], light, path, ['type']) }
  })
}

function readSky(fields: FieldReader, given: unknown): Values<typeof SKY> {
  if (given === 'transparent') return fields.readAll(SKY, { transparent: true }, 'sky')
  const isColor = given !== undefined && (typeof given !== 'object' || Array.isArray(given) || 'r' in Object(given))
  if (!isColor) return fields.readAll(SKY, given, 'sky')
  const { sky } = fields.read({ sky: SKY.top }, { sky: given }, '')
  return { ...fields.read(SKY, {}, 'sky'), top: sky, horizon: sky }
}

function readSettings(fields: FieldReader, scene: unknown): Values<typeof SETTINGS> {
  const settings = fields.readAll(SETTINGS, scene, '', SECTIONS)
  const { input = 'sky' } = settings.environment
  if (input === 'sky' || input === 'studio' || 'isTexture' in Object(input)) return settings
  throw unexpected('environment', '"sky", "studio" or a texture', input)
}

/** Throws a `ValueError` that names the first thing that is wrong. */
export function checkScene(scene: Scene, context: ValueContext): CheckedScene {
  const given = asObject(scene, '')
  const fields = new FieldReader(context)
  const shapes = new ShapeReader(fields)
  const settings = readSettings(fields, given)
  const root = shapes.readRoot(given.shapes)
  let stale = false
  return {
    root,
    settings,
    camera: fields.readAll(CAMERA, given.camera, 'camera'),
    lights: readLights(fields, given.lights),
    sky: readSky(fields, given.sky),
    fog: fields.readAll(FOG, given.fog, 'fog'),
    occlusion: given.occlusion === false ? undefined : fields.readAll(OCCLUSION, given.occlusion, 'occlusion'),
    glow: given.glow ? fields.readAll(GLOW, given.glow, 'glow') : undefined,
    refresh(now) {
      // `stale` outlives an error, so that what changed before it is not forgotten.
      for (const value of fields.moving) if (value.refresh(now)) stale = true
      if (!stale) return false
      for (const placement of shapes.placements) placement.update()
      root?.update()
      stale = false
      return true
    },
  }
}
