// Edits of the tree. Each changes a draft of the document, and leaves selected what the user would look for next.
import { declarations, type SceneFile } from 'raymarch-kit/scene'
import { Matrix4, Vector3 } from 'three'
import { type DocumentState, snapshotOf } from '../store/document.ts'
import {
  addressesOf,
  ancestorsOf,
  type Holder,
  indexOf,
  isGroup,
  isLightAddress,
  isNodeAddress,
  isWithin,
  listOf,
  nodeAt,
  open,
  outermost,
  type TreeNode,
} from './address.ts'
import { assign } from './change.ts'
import { fieldsForCarry, spaceOf, worldPositionOf } from './space.ts'
import { tidy } from './values.ts'

/** These copy their children across their own origin, so one that stood on its children would show nothing new. */
const KEEPS_ORIGIN = ['mirror', 'radial']

export const selectedNodes = ({ selection }: Pick<DocumentState, 'selection'>): string[] =>
  outermost(selection.filter(isNodeAddress))

const inTreeOrder = (addresses: readonly string[]): string[] =>
  addresses.toSorted((first, second) => first.localeCompare(second, 'en', { numeric: true }))

/** The surface fields that the groups around a node or a list pass on to it. */
export function inheritedSurface(scene: SceneFile, address: string): Holder {
  const fields = ancestorsOf(address).flatMap((ancestor) => Object.entries(nodeAt(scene, ancestor)))
  return Object.fromEntries(fields.filter(([name]) => name in declarations.surface))
}

/** A copy of a node for another list, in which it stays where it is and keeps the surface that it inherited. */
export function copyFor(scene: SceneFile, address: string, list: string): TreeNode {
  const node = structuredClone(nodeAt(scene, address))
  if (listOf(address) === list) return node
  const [had, gets] = [inheritedSurface(scene, address), inheritedSurface(scene, list)]
  const lost = Object.entries(had).filter(([name, value]) => !(name in node) && gets[name] !== value)
  const carry = spaceOf(scene, list).invert().multiply(spaceOf(scene, address))
  return { ...node, ...Object.fromEntries(lost), ...fieldsForCarry(scene, node, carry) }
}

/** Takes these objects out of the tree, and with them any group that they leave empty. */
function removeFrom(list: TreeNode[], doomed: ReadonlySet<object>): void {
  for (let index = list.length - 1; index >= 0; index--) {
    const children = list[index]?.children ?? []
    const hadChildren = children.length > 0
    removeFrom(children, doomed)
    if (doomed.has(list[index]) || (hadChildren && children.length === 0)) list.splice(index, 1)
  }
}

/** Puts `added` into a list, takes away the nodes at `removed`, and selects what was added. */
function splice(draft: DocumentState, list: string, index: number, added: TreeNode[], removed: string[] = []): void {
  const { scene } = draft
  const doomed = new Set(removed.map((address) => nodeAt(scene, address)))
  if (list !== 'shapes') nodeAt(scene, listOf(list)).children ??= []
  open<TreeNode[]>(scene, list).splice(index, 0, ...added)
  removeFrom(scene.shapes as TreeNode[], doomed)
  draft.selection = addressesOf(scene, added)
}

export function addNodes(draft: DocumentState, nodes: TreeNode[]): void {
  splice(draft, 'shapes', draft.scene.shapes.length, nodes)
}

export function addLight(draft: DocumentState, light: Holder): void {
  draft.selection = [`lights.${open<Holder[]>(draft.scene, 'lights').push(light) - 1}`]
}

export function removeSelected(draft: DocumentState): void {
  const lights = inTreeOrder(draft.selection.filter(isLightAddress))
  for (const address of lights.toReversed()) open<Holder[]>(draft.scene, 'lights').splice(indexOf(address), 1)
  splice(draft, 'shapes', 0, [], selectedNodes(draft))
}

export function duplicateSelected(draft: DocumentState): void {
  const { scene, selection } = snapshotOf(draft)
  for (const address of selection.filter(isLightAddress)) addLight(draft, structuredClone(nodeAt(scene, address)))
  const addresses = inTreeOrder(selectedNodes({ selection }))
  if (addresses.length === 0) return
  // From the last, so that each copy leaves the other addresses as they are.
  const copies = addresses.toReversed().map((address) => {
    const copy = copyFor(scene, address, listOf(address))
    open<TreeNode[]>(draft.scene, listOf(address)).splice(indexOf(address) + 1, 0, copy)
    return copy
  })
  draft.selection = addressesOf(draft.scene, copies.toReversed())
}

/** Hides what is selected, or shows it if all of it is hidden. */
export function toggleHidden(draft: DocumentState, addresses: readonly string[] = selectedNodes(draft)): void {
  const nodes = addresses.map((address) => nodeAt(draft.scene, address))
  const hides = nodes.some(({ visible }) => visible !== false)
  for (const node of nodes) assign(node, { visible: hides ? false : undefined })
}

/** Moves nodes to stand before the item that is now at `index` of a list. */
export function moveNodes(draft: DocumentState, moved: readonly string[], list: string, index: number): void {
  const { scene } = snapshotOf(draft)
  const addresses = inTreeOrder(outermost(moved))
  if (addresses.some((address) => isWithin(list, address))) return
  splice(
    draft,
    list,
    index,
    addresses.map((address) => copyFor(scene, address, list)),
    addresses,
  )
}

/** Moves the selection one row up or down: into a group that it meets, and out of its own at either end. */
export function stepSelected(draft: DocumentState, direction: -1 | 1): void {
  const addresses = inTreeOrder(selectedNodes(draft))
  const edge = addresses.at(direction < 0 ? 0 : -1)
  if (!edge) return
  const list = listOf(edge)
  const beside = `${list}.${indexOf(edge) + direction}`
  const neighbour = nodeAt(draft.scene, beside) as TreeNode | undefined
  const passed = neighbour === undefined ? ancestorsOf(edge).at(-1) : beside
  if (neighbour && isGroup(neighbour)) {
    moveNodes(draft, addresses, `${beside}.children`, direction < 0 ? (neighbour.children?.length ?? 0) : 0)
  } else if (passed) moveNodes(draft, addresses, listOf(passed), indexOf(passed) + Math.max(0, direction))
}

/** Puts the selection into `group`, in the order in which it was selected. The group stands at its middle. */
export function wrapSelected(draft: DocumentState, group: TreeNode): void {
  const { scene } = snapshotOf(draft)
  const addresses = selectedNodes(draft)
  if (addresses.length === 0) return
  const list = listOf(addresses[0])
  const middle = new Vector3()
  if (!KEEPS_ORIGIN.includes(group.type)) {
    for (const address of addresses) middle.add(worldPositionOf(scene, address))
    middle.divideScalar(addresses.length).applyMatrix4(spaceOf(scene, list).invert())
  }
  const position = middle.toArray().map(tidy)
  const carry = new Matrix4().makeTranslation(new Vector3().fromArray(position).negate())
  const children = addresses
    .map((address) => copyFor(scene, address, list))
    .map((child) => ({ ...child, ...fieldsForCarry(scene, child, carry) }))
  splice(draft, list, indexOf(addresses[0]), [{ ...group, position, children }], addresses)
}

export function ungroupSelected(draft: DocumentState): void {
  const { scene } = snapshotOf(draft)
  const groups = inTreeOrder(selectedNodes(draft)).filter((address) => isGroup(nodeAt(scene, address)))
  const freed = groups.toReversed().flatMap((address) => {
    const { children, visible } = nodeAt(scene, address)
    const copies = (children ?? []).flatMap((child, index) =>
      child ? copyFor(scene, `${address}.children.${index}`, listOf(address)) : [],
    )
    if (visible === false) for (const copy of copies) copy.visible = false
    open<TreeNode[]>(draft.scene, listOf(address)).splice(indexOf(address), 1, ...copies)
    return copies
  })
  if (groups.length > 0) draft.selection = addressesOf(draft.scene, freed)
}
