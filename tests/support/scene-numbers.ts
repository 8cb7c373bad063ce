// Every number that a scene is drawn from, with no GPU.
import {
  type CheckedNode,
  checkScene,
  FIRST_FRAME,
  type Frame,
  type Live,
  loadAllNodes,
  Playback,
  provideMotions,
  type Scene,
  valueAt,
  type Values,
  type Vec3,
} from '@raymarch-kit/scene'

/** Stands in for the page: each text is a colour of its own. */
function cssColor(css: string): Vec3 {
  const hash = Array.from(css).reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 999_983, 0)
  return [(hash % 100) / 100, (Math.floor(hash / 100) % 100) / 100, Math.floor(hash / 1e4) / 100]
}

/** The numbers of each checked field on a frame, by path. A node's transform is there as its matrix and origin. */
export function numbersOf(scene: Scene, at: Partial<Frame> = {}): Record<string, number[]> {
  loadAllNodes()
  provideMotions()
  const context = new Playback({ cssColor })
  const frame = context.begin({ ...FIRST_FRAME, ...at }, undefined)
  const checked = checkScene(scene, context)
  const found: Record<string, number[]> = {}
  const add = (path: string, values: Values = {}): void => {
    for (const [name, { numbers }] of Object.entries(values)) found[`${path}.${name}`] = [...numbers]
  }
  const addNode = ({ path, values, surface, placement, children }: CheckedNode): void => {
    add(path, { ...surface, ...values })
    found[`${path}.linear`] = [...placement.linear]
    found[`${path}.origin`] = [...placement.origin]
    for (const [name, input] of Object.entries((values.uniforms?.input ?? {}) as Record<string, Live<unknown>>)) {
      const value = valueAt(input, frame)
      found[`${path}.uniforms.${name}`] = typeof value === 'string' ? [...cssColor(value)] : [value as number].flat()
    }
    children.forEach(addNode)
  }
  for (const name of ['settings', 'camera', 'sky', 'fog', 'occlusion', 'glow'] as const) add(name, checked[name])
  checked.lights.forEach(({ values }, index) => add(`lights[${index}]`, values))
  if (checked.root) addNode(checked.root)
  return found
}
