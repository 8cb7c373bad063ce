import { FILE_VERSION } from '../check/sections.ts'
import { ValueError } from '../errors.ts'
import { SETTINGS } from '../settings/index.ts'
import type { Scene } from '../types.ts'
import { checkFile } from './check-file.ts'
import { enclose } from './layout.ts'
import { MAX_CHARACTERS, TOO_LONG } from './limits.ts'
import { lightParameters, motionParameters, ownParameters, SECTIONS, sharedParameters } from './parts.ts'
import { type Json, toJson } from './to-json.ts'

type JsonObject = Record<string, Json>

const NODE_LISTS = ['shapes', 'children']

/** The order of an object's fields: what it is, then its parameters as they are declared. `field` is where it stands. */
function fieldOrder(object: JsonObject, field: string): string[] {
  if ('motion' in object) return ['motion', ...Object.keys(motionParameters(object.motion))]
  if (field === '') return ['$schema', 'version', ...Object.keys({ ...SETTINGS, ...SECTIONS }), 'lights']
  if (field === 'lights') return ['type', ...Object.keys(lightParameters(object.type))]
  if (NODE_LISTS.includes(field))
    return ['type', 'name', 'visible', ...Object.keys(ownParameters(object.type)), ...Object.keys(sharedParameters())]
  return Object.hasOwn(SECTIONS, field) ? Object.keys(SECTIONS[field]) : []
}

function write(value: Json, field: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  if (Array.isArray(value)) {
    // With a line for each node and light, a diff shows which one changed.
    const isBroken = NODE_LISTS.includes(field) || field === 'lights'
    return enclose(
      '[]',
      value.map((item) => write(item, field)),
      { isBroken },
    )
  }
  const order = fieldOrder(value, field)
  const rank = (name: string): number =>
    order.includes(name) ? order.indexOf(name) : order.length + Number(NODE_LISTS.includes(name))
  const names = Object.keys(value).sort((first, second) => rank(first) - rank(second))
  const fields = names.map((name) => `${JSON.stringify(name)}: ${write(value[name], name)}`)
  return enclose('{}', fields, { isBroken: field === '' })
}

/**
 * Writes a scene as a file, with its fields in a fixed order and its numbers in full. It throws with the path of a wrong
 * field, or of a function, a texture or a ref, which no file can hold.
 */
export function stringifyScene(scene: Scene): string {
  const data = toJson(scene)
  // The scene itself, since only it knows the preset's knobs that it came from.
  checkFile(scene, data)
  const text = `${write({ ...(data as JsonObject), version: FILE_VERSION }, '')}\n`
  if (text.length > MAX_CHARACTERS) throw new ValueError('scene', `${TOO_LONG}, and this would have ${text.length}`)
  return text
}
