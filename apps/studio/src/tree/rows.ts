// What the tree shows of a scene. It has no numbers in it, so a drag leaves it as it is.
import type { SceneFile } from 'raymarch-kit/scene'
import { isGroup, type TreeNode } from '../editing/address.ts'
import { type Kind, kindOf, nameOf } from '../editing/labels.ts'

export interface Row extends Kind {
  /** Its address. */
  id: string
  name: string
  isGroup: boolean
  isHidden: boolean
  /** What it does to its first sibling. */
  role?: string
  children: Row[]
}

const ROLES: Record<string, string | undefined> = { subtract: 'carves', paint: 'paints' }

const signatures = new WeakMap<TreeNode, string>()

function signatureOf(node: TreeNode): string {
  if (!node) return ''
  if (!signatures.has(node)) {
    signatures.set(
      node,
      JSON.stringify([kindOf(node).label, nameOf(node), node.visible]) + listSignature(node.children),
    )
  }
  return signatures.get(node)!
}

const listSignature = (nodes?: TreeNode[]): string => `(${nodes?.map(signatureOf).join()})`

function rowsIn(nodes: TreeNode[] | undefined, list: string, parent?: TreeNode): Row[] {
  return (nodes ?? []).flatMap((node, index) => {
    if (!node) return []
    const id = `${list}.${index}`
    const role = parent && index > 0 ? ROLES[parent.type] : undefined
    const children = rowsIn(node.children, `${id}.children`, node)
    return {
      ...kindOf(node),
      id,
      name: nameOf(node),
      isGroup: isGroup(node),
      isHidden: node.visible === false,
      role,
      children,
    }
  })
}

let last = { signature: '', rows: [] as Row[] }

/** The same list for as long as it would look the same. */
export function rowsOf({ shapes }: SceneFile): Row[] {
  const signature = listSignature(shapes as TreeNode[])
  if (signature !== last.signature) last = { signature, rows: rowsIn(shapes as TreeNode[], 'shapes') }
  return last.rows
}
