// Which of a scene's values get a control, and where in the panel.
import {
  CAMERA,
  FOG,
  GLOW,
  lightParameters,
  OCCLUSION,
  ownParameters,
  type Parameter,
  type ParameterSet,
  type Scene,
  SETTINGS,
  sharedParameters,
  SKY,
} from '@raymarch-kit/scene'
import type { Hints } from './controls.ts'
import type { Field, Key } from './usePanel.ts'

type Given = Record<string, unknown>

/** A panel for every member of a crowd would be of no use, and slow. */
export const MOST_NODES = 48

/** A node's surface may come from its parent, so only these can be filled in for it. */
const PLACED = { position: [0, 0, 0], rotation: [0, 0, 0], scale: 1 }

const asGiven = (value: unknown): Given => Object(value) as Given
const itemsOf = (list: unknown): [number, Given][] =>
  Array.isArray(list) ? [...list.entries()].filter(([, item]) => item) : []

/** How a field is shown, if at all. Of what only its node can check, a panel takes words to extrude and lists of points. */
function hintsFor(name: string, parameter: Parameter, value: unknown): Hints | undefined {
  if (name === 'blend') return { ...parameter, label: 'smin k' }
  // Otherwise every colour would have a menu, for a word that only a logo can use.
  if (parameter.kind === 'color' && !parameter.words?.includes(value as string))
    return { ...parameter, words: undefined }
  if (parameter.kind !== 'other') return parameter.kind === 'matrix' ? undefined : parameter
  if (Array.isArray(value)) return { ...parameter, kind: 'list' }
  return name === 'text' || typeof value === 'number' ? parameter : undefined
}

/** The fields of `parameters` that are given, or `all` of them. */
function fieldsOf(parameters: ParameterSet, given: unknown, keys: Key[], folder: string, all = false): Field[] {
  return Object.entries(parameters).flatMap(([name, parameter]) => {
    const value = asGiven(given)[name] ?? (all && !parameter.optional ? parameter.default : undefined)
    const hints = hintsFor(name, parameter, value)
    return hints ? [{ keys: [...keys, name], path: folder + name, value, hints }] : []
  })
}

function shapeFields(shapes: unknown, all: boolean): Field[] {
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
    const uniforms = Object.entries(asGiven(node.uniforms))
    fields.push(
      ...fieldsOf(ownParameters(node.type), node, keys, folder, true),
      ...uniforms.map(([name, value]) => ({ keys: [...keys, 'uniforms', name], path: folder + name, value })),
      ...fieldsOf(sharedParameters(), all ? { ...PLACED, ...node } : node, keys, folder),
    )
    enqueue(node.children, [...keys, 'children'], folder)
  }
  return fields
}

function lightFields(lights: unknown): Field[] {
  return itemsOf(lights).flatMap(([index, light]) => {
    const type = String(light.type)
    return fieldsOf(lightParameters(type), light, ['lights', index], `lights.${type} ${index + 1}.`, true)
  })
}

function skyFields(sky: unknown, all: boolean): Field[] {
  const isGradient = sky === undefined || Object.keys(SKY).some((name) => name in asGiven(sky))
  return isGradient ? fieldsOf(SKY, sky, ['sky'], 'sky.', all) : fieldsOf({ sky: SKY.top }, { sky }, [], '')
}

/** With `all`, the camera, the sky, the settings and each node's place get controls even where the scene gives nothing. */
export function sceneFields(scene: Scene, all = false): Field[] {
  const { shapes, lights, camera, sky, fog, occlusion, glow } = asGiven(scene)
  const [density, ...haze] = fieldsOf(FOG, fog, ['fog'], '', true)
  return [
    { ...density, path: 'fog', hints: { ...FOG.density, label: 'fog' } },
    ...(all ? haze : []),
    ...fieldsOf(SETTINGS, { view: SETTINGS.view.default, ...scene }, [], '', all),
    ...shapeFields(shapes, all),
    ...lightFields(lights),
    ...fieldsOf(CAMERA, camera, ['camera'], 'camera.', all),
    ...skyFields(sky, all),
    ...fieldsOf(OCCLUSION, occlusion, ['occlusion'], 'occlusion.', Boolean(occlusion)),
    ...fieldsOf(GLOW, glow, ['glow'], 'glow.', Boolean(glow)),
  ]
}
