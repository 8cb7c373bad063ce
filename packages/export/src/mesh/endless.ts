// Leaves out of a scene the shapes that have no end, and so no mesh.
import type { CheckedNode, Scene, SceneNode } from '@raymarch-kit/scene'

/** The children that a node can do without. The rest of a subtraction or a paint only changes the first. */
function partsOf({ type, definition, children }: CheckedNode): readonly CheckedNode[] {
  if (type === 'union' || definition.role === 'modifier') return children
  return ['subtract', 'paint'].includes(type) ? children.slice(0, 1) : []
}

/** The deepest nodes whose absence gives `node` an end, which is `node` itself if nothing of it would be left. */
function culpritsIn(node: CheckedNode): CheckedNode[] {
  if (node.extent.isBounded) return []
  const parts = partsOf(node)
  const culprits = parts.flatMap(culpritsIn)
  return culprits.length === 0 || parts.every((part) => culprits.includes(part)) ? [node] : culprits
}

/** `root` is `scene`, checked. What is left may still be endless, as a repeat is of a plane and a ball. */
export function withoutEndless(scene: Scene, root: CheckedNode): Scene {
  const paths = new Set(culpritsIn(root).map(({ path }) => path))
  // A gap keeps the other nodes' paths as the user knows them.
  const keep = (nodes: readonly unknown[], list: string): SceneNode[] =>
    nodes.map((node, index) => {
      const [path, { children }] = [`${list}[${index}]`, Object(node) as { children?: unknown[] }]
      if (paths.has(path)) return false
      return children ? { ...(node as SceneNode), children: keep(children, `${path}.children`) } : node
    }) as SceneNode[]
  return { ...scene, shapes: paths.has(root.path) ? [] : keep(scene.shapes, 'shapes') }
}
