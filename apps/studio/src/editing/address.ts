// Finding things in a scene. An address is a path of keys, such as `shapes.0.children.1`, `lights.0` or `camera`.
import { declarations, isMotion, type SceneFile } from 'raymarch-kit/scene'

/** An object of a scene, with its fields by name. */
export type Holder = Record<string, unknown>

export interface TreeNode extends Holder {
  type: string
  name?: string
  visible?: boolean
  children?: TreeNode[]
}

/** The scene itself, which holds its settings. */
export const ROOT = ''

const DEFAULT_LIGHTS = [{ type: 'directional' }]

export const isNodeAddress = (address: string): boolean => address.startsWith('shapes.')
export const isLightAddress = (address: string): boolean => address.startsWith('lights.')
export const isWithin = (address: string, outer: string): boolean => `${address}.`.startsWith(`${outer}.`)
export const isGroup = ({ type }: TreeNode): boolean => declarations.nodes[type].role !== 'shape'

/** The address of the list that holds a node or a light. */
export const listOf = (address: string): string => address.slice(0, address.lastIndexOf('.'))
export const indexOf = (address: string): number => Number(address.slice(address.lastIndexOf('.') + 1))

/** The groups around a node or a list of nodes, the outermost first. */
export function ancestorsOf(address: string): string[] {
  return [...address.matchAll(/\.children\b/g)].map(({ index }) => address.slice(0, index))
}

/** The items of a list that these addresses are at or inside, in order. */
export function indicesIn(list: string, addresses: readonly string[]): number[] {
  const inside = addresses.filter((address) => isWithin(address, list))
  return [...new Set(inside.map((address) => parseInt(address.slice(list.length + 1))))].toSorted((a, b) => a - b)
}

/** Leaves out whatever lies inside another of them. */
export function outermost(addresses: readonly string[]): string[] {
  const all = new Set(addresses)
  return addresses.filter((address) => !ancestorsOf(address).some((ancestor) => all.has(ancestor)))
}

/** A field of the scene with its shorthand spelt out: the sun that no `lights` stands for, or a sky of one colour. */
function sectionOf(scene: SceneFile, name: string): unknown {
  const given = (scene as object as Holder)[name]
  if (name === 'lights') return given ?? structuredClone(DEFAULT_LIGHTS)
  if (name !== 'sky' || given === undefined) return given
  if (given === 'transparent') return { transparent: true }
  const isColor = typeof given !== 'object' || Array.isArray(given) || isMotion(given)
  return isColor ? { top: given, horizon: given } : given
}

export function read<Found = Holder>(scene: SceneFile, address: string): Found | undefined {
  if (address === ROOT) return scene as Found
  const [name, ...keys] = address.split('.')
  return keys.reduce((value, key) => (value as Holder | undefined)?.[key], sectionOf(scene, name)) as Found | undefined
}

export const nodeAt = (scene: SceneFile, address: string): TreeNode => read<TreeNode>(scene, address)!

/** Like `read`, but what it returns is part of the draft, and so can be changed. */
export function open<Found = Holder>(draft: SceneFile, address: string): Found {
  const [name] = address.split('.')
  if (name !== ROOT) (draft as object as Holder)[name] = sectionOf(draft, name) || {}
  return read<Found>(draft, address)!
}

/** Every node with its address, each before its children. */
export function* walk(scene: SceneFile): Generator<[TreeNode, string]> {
  function* within(nodes: TreeNode[] | undefined, list: string): Generator<[TreeNode, string]> {
    for (const [index, node] of (nodes ?? []).entries()) {
      // A file's list may hold `false` or `null`.
      if (!node) continue
      yield [node, `${list}.${index}`]
      yield* within(node.children, `${list}.${index}.children`)
    }
  }
  yield* within(scene.shapes as TreeNode[], 'shapes')
}

/** The nodes inside one that have a surface field of their own. Those that only paint it are no part of its surface. */
export function overridersOf(node: TreeNode, address: string, fields: readonly string[]): string[] {
  const children = (node.children ?? []).slice(0, node.type === 'paint' ? 1 : undefined)
  return children.flatMap((child, index) => {
    if (!child) return []
    const at = `${address}.children.${index}`
    const inner = overridersOf(child, at, fields)
    return fields.some((field) => field in child) ? [at, ...inner] : inner
  })
}

/** Where these very objects stand. */
export function addressesOf(scene: SceneFile, nodes: readonly object[]): string[] {
  const addresses = new Map<object, string>(walk(scene))
  return nodes.flatMap((node) => addresses.get(node) ?? [])
}
