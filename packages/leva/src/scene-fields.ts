// Which of a scene's values get a control, and where in the panel.
import {
  CAMERA,
  FOG,
  GLOW,
  type LightDefinition,
  LIGHTS,
  type NodeDefinition,
  NODES,
  OCCLUSION,
  type ParameterSet,
  type Scene,
  SETTINGS,
  SKY,
  SURFACE,
  TRANSFORM,
} from '@raymarch-kit/scene'
import type { Field, Key } from './usePanel.ts'

type Given = Record<string, unknown>

/** A panel for every member of a crowd would be of no use, and slow. */
export const MOST_NODES = 48

const asGiven = (value: unknown): Given => Object(value) as Given
const itemsOf = (list: unknown): [number, Given][] =>
  Array.isArray(list) ? [...list.entries()].filter(([, item]) => item) : []

/** The fields of `parameters` that are given, or `all` of them. */
function fieldsOf(parameters: ParameterSet, given: unknown, keys: Key[], folder: string, all = false): Field[] {
  return Object.entries(parameters)
    .filter(([, { kind }]) => kind !== 'other' && kind !== 'matrix')
    .map(([name, hints]) => {
      const value = asGiven(given)[name] ?? (all && !hints.optional ? hints.default : undefined)
      return {
        keys: [...keys, name],
        path: folder + name,
        value,
        hints: name === 'blend' ? { ...hints, label: 'smin k' } : hints,
      }
    })
}

function shapeFields(shapes: unknown): Field[] {
  const queue: { node: Given; keys: Key[]; folder: string }[] = []
  const enqueue = (list: unknown, keys: Key[], parent: string): void => {
    for (const [index, node] of itemsOf(list).slice(0, MOST_NODES - queue.length)) {
      const name = String(node.name ?? node.type).replaceAll('.', ' ')
      queue.push({ node, keys: [...keys, index], folder: `${parent}${name} ${index + 1}.` })
    }
  }
  enqueue(shapes, ['shapes'], 'shapes.')
  const fields: Field[] = []
  for (const { node, keys, folder } of queue) {
    const { parameters = {} } = (NODES as Record<string, Partial<NodeDefinition>>)[String(node.type)] ?? {}
    const uniforms = Object.entries(asGiven(node.uniforms))
    fields.push(
      ...fieldsOf(parameters, node, keys, folder, true),
      ...uniforms.map(([name, value]) => ({ keys: [...keys, 'uniforms', name], path: folder + name, value })),
      ...fieldsOf({ ...TRANSFORM, ...SURFACE }, node, keys, folder),
    )
    enqueue(node.children, [...keys, 'children'], folder)
  }
  return fields
}

function lightFields(lights: unknown): Field[] {
  return itemsOf(lights).flatMap(([index, light]) => {
    const type = String(light.type)
    const { parameters = {} } = (LIGHTS as Record<string, Partial<LightDefinition>>)[type] ?? {}
    return fieldsOf(parameters, light, ['lights', index], `lights.${type} ${index + 1}.`, true)
  })
}

function skyFields(sky: unknown): Field[] {
  const isGradient = Object.keys(SKY).some((name) => name in asGiven(sky))
  return isGradient ? fieldsOf(SKY, sky, ['sky'], 'sky.') : fieldsOf({ sky: SKY.top }, { sky }, [], '')
}

export function sceneFields(scene: Scene): Field[] {
  const { shapes, lights, camera, sky, fog, occlusion, glow } = asGiven(scene)
  const [density] = fieldsOf(FOG, fog, ['fog'], '', true)
  return [
    { ...density, path: 'fog', hints: { ...FOG.density, label: 'fog' } },
    ...fieldsOf(SETTINGS, { view: SETTINGS.view.default, ...scene }, [], ''),
    ...shapeFields(shapes),
    ...lightFields(lights),
    ...fieldsOf(CAMERA, camera, ['camera'], 'camera.'),
    ...skyFields(sky),
    ...fieldsOf(OCCLUSION, occlusion, ['occlusion'], 'occlusion.', Boolean(occlusion)),
    ...fieldsOf(GLOW, glow, ['glow'], 'glow.', Boolean(glow)),
  ]
}
