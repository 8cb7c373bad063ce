// Checks the parts of a scene besides its shapes.
import { unexpected } from '../errors.ts'
import { readType } from '../fields.ts'
import type { LIGHT } from '../lights/definition.ts'
import { LIGHTS } from '../lights/index.ts'
import { isLive } from '../motion/kinds.ts'
import { orWords } from '../parameter.ts'
import { SETTINGS, SKY } from '../settings/index.ts'
import type { LightType } from '../types.ts'
import type { Values } from '../Value.ts'
import type { FieldReader } from './FieldReader.ts'
import { Snapshot } from './Snapshot.ts'

const MAX_LIGHTS = 8

/** The newest format of a scene's file that this release reads. */
export const FILE_VERSION = 1

const SECTIONS = ['shapes', 'camera', 'lights', 'sky', 'fog', 'occlusion', 'glow', 'version', '$schema']
const DEFAULT_LIGHTS = [{ type: 'directional' }]

export interface CheckedLight {
  readonly type: LightType
  readonly values: Values & Values<typeof LIGHT>
}

export function readLights(fields: FieldReader, scene: Snapshot): CheckedLight[] {
  const { lights } = scene.data
  if (Array.isArray(lights) && lights.filter(Boolean).length > MAX_LIGHTS) {
    throw unexpected('lights', `at most ${MAX_LIGHTS} lights`, lights)
  }
  const read = (light: Snapshot): CheckedLight => {
    const type = readType(LIGHTS, light.data, light.path)
    return { type, values: fields.readAll(LIGHTS[type].parameters, light, ['type']) }
  }
  return scene.list('lights', read, lights === null ? undefined : DEFAULT_LIGHTS)
}

export function readSky(fields: FieldReader, scene: Snapshot): Values<typeof SKY> {
  const given = scene.data.sky
  const isObject = typeof given === 'object' && !Array.isArray(given)
  const isColor = given !== undefined && (!isObject || isLive(given) || 'r' in Object(given))
  if (!isColor) return fields.readAll(SKY, scene.section('sky'))
  const { sky } = fields.read({ sky: orWords(SKY.top, ['transparent']) }, scene)
  if (sky.word) return fields.read(SKY, new Snapshot({ transparent: true }, 'sky'))
  return { ...fields.defaults(SKY), top: sky, horizon: sky }
}

export function readSettings(fields: FieldReader, scene: Snapshot): Values<typeof SETTINGS> {
  const { version = FILE_VERSION } = scene.data
  // First, since a later format may have fields that this one lacks.
  if (version !== FILE_VERSION)
    throw unexpected('version', `${FILE_VERSION}, the newest that this release reads`, version)
  const settings = fields.readAll(SETTINGS, scene, SECTIONS)
  const { input = 'sky' } = settings.environment
  // Any other bare word is a misspelt name, and no URL.
  if (typeof input === 'string' ? /^(sky|studio)$|[./:]/.test(input) : 'isTexture' in Object(input)) return settings
  throw unexpected('environment', '"sky", "studio", the URL of an .hdr or a texture', input)
}
