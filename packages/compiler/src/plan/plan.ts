// Decides how each part of a scene is evaluated: in closed form, as unrolled code, or by a loop over a texture.
import { type CheckedNode, JOINS, ValueError } from '@raymarch-kit/scene'

/** Up to this many shapes, unrolled code beats looking them up. */
export const MAX_UNROLLED_RUN = 12
/** A crowd pays for its deepest nesting at every leaf, so up to this many shapes a level are unrolled too. */
const SHAPES_PER_LEVEL = 4
/** The most shapes that may each have code of their own. Drivers take seconds to compile more. */
const MAX_SHAPES_IN_CODE = 256

/** A long run of a union's children, or of a subtraction's cutters, that the shader loops over. */
export interface Crowd {
  /** Its place in the plan's list. */
  readonly index: number
  readonly members: readonly CheckedNode[]
  /** The boolean whose `blend` joins them, or the `paint` node that they colour, one over the other. */
  readonly owner: CheckedNode | undefined
  /** Whether nothing but hard unions lie above it, so that only its own surface can be seen. */
  readonly isGroup: boolean
}

export type Operand = CheckedNode | Crowd

export interface Plan {
  /** Hit in closed form. */
  readonly planes: readonly CheckedNode[]
  /** Joined with hard edges, so a ray evaluates only those whose box it meets. */
  readonly groups: readonly Operand[]
  /** Drawn as volumes, and so no part of the field. */
  readonly clouds: readonly CheckedNode[]
  readonly crowds: readonly Crowd[]
  /** The children of each unrolled node, with long runs of them gathered into crowds. */
  readonly operands: ReadonlyMap<CheckedNode, readonly Operand[]>
}

export const isCrowd = (operand: Operand): operand is Crowd => 'members' in operand

const isUnion = ({ definition }: CheckedNode): boolean => definition.role === 'boolean' && definition.inside === 'none'
const isHardUnion = (node: CheckedNode): boolean => isUnion(node) && !node.values.blend.given
const flatten = (node: CheckedNode): CheckedNode[] => (isHardUnion(node) ? node.children.flatMap(flatten) : [node])
const holdsUserCode = (node: CheckedNode): boolean => node.type === 'glsl' || node.children.some(holdsUserCode)

/** The index of a boolean's `join`, if it has a blend to shape. 0 is smooth. */
export const profileOf = ({ values: { blend, join } }: CheckedNode): number =>
  join && blend.given ? JOINS.indexOf(join.word as 'smooth') : 0

/** Whether a crowd can take it apart: a smooth union or subtraction, which a distant child leaves unchanged. */
export const isFold = (node: CheckedNode): boolean => (isUnion(node) || node.type === 'subtract') && !profileOf(node)

/** A node's children, with hard unions inside a hard union dissolved. */
export const childrenOf = (node: CheckedNode): readonly CheckedNode[] =>
  isHardUnion(node) ? flatten(node) : node.children

const depthOf = (nodes: readonly CheckedNode[]): number =>
  nodes.reduce((most, node) => (isFold(node) ? Math.max(most, 1 + depthOf(childrenOf(node))) : most), 0)

/** The shapes that a ray evaluates, which leaves painters out. */
function marchedShapes({ type, children }: CheckedNode): number {
  return type === 'paint'
    ? marchedShapes(children[0])
    : children.reduce((sum, child) => sum + marchedShapes(child), 0) || 1
}

function isWorthCrowd(run: readonly CheckedNode[]): boolean {
  const shapes = run.reduce((sum, node) => sum + marchedShapes(node), 0)
  return shapes > Math.max(MAX_UNROLLED_RUN, SHAPES_PER_LEVEL * depthOf(run))
}

const canBeLeaf = (node: CheckedNode): boolean =>
  node.shapeCount <= MAX_UNROLLED_RUN && node.isBounded && !holdsUserCode(node)
const canJoinCrowd = (node: CheckedNode): boolean =>
  isFold(node) ? node.children.every(canJoinCrowd) : canBeLeaf(node)

/** Gathers the nodes that can join a crowd into lists. Where order matters, any other node ends a list. */
function runsOf(
  nodes: readonly CheckedNode[],
  inAnyOrder: boolean,
  canJoin = canJoinCrowd,
): (CheckedNode | CheckedNode[])[] {
  const runs: (CheckedNode | CheckedNode[])[] = []
  let run: CheckedNode[] | undefined
  for (const node of nodes) {
    if (!canJoin(node)) {
      runs.push(node)
      if (!inAnyOrder) run = undefined
    } else if (run) run.push(node)
    else runs.push((run = [node]))
  }
  return runs
}

export function checkShapesInCode(shapes: number): void {
  if (shapes <= MAX_SHAPES_IN_CODE) return
  const problem =
    'shapes need code of their own: they are endless, glsl or inside intersections and modifiers that are all unlike'
  throw new ValueError('shapes', `more than ${MAX_SHAPES_IN_CODE} ${problem}`)
}

/** With `isPlain`, planes are marched like any other shape. */
export function planShapes(root: CheckedNode | undefined, isPlain: boolean): Plan {
  const crowds: Crowd[] = []
  const operands = new Map<CheckedNode, readonly Operand[]>()
  let shapesInCode = 0
  let takesCrowds = true

  function addCrowd(members: readonly CheckedNode[], owner: CheckedNode | undefined, isGroup: boolean): Crowd {
    // Each crowd's loop is code of its own.
    checkShapesInCode(++shapesInCode)
    const crowd = { index: crowds.length, members, owner, isGroup }
    crowds.push(crowd)
    return crowd
  }

  function gather(nodes: readonly CheckedNode[], parent: CheckedNode | undefined): Operand[] {
    const isHard = !parent || isHardUnion(parent)
    return runsOf(nodes, isHard).flatMap<Operand>((run) => {
      if (!Array.isArray(run) || !takesCrowds || !isWorthCrowd(run)) return [run].flat().map((node) => unroll(node))
      const [first] = run
      if (run.length > 1 || !isUnion(first) || !isHard) return addCrowd(run, parent, !parent)
      // A run of one union is a crowd of its children, which saves a level of nesting.
      const crowd = addCrowd(childrenOf(first), first, !parent)
      if (!parent) return crowd
      operands.set(first, [crowd])
      return first
    })
  }

  /** Each painter lies over those before it, so they keep their order, and each is one leaf of a crowd. */
  function gatherPainters(nodes: readonly CheckedNode[], paint: CheckedNode): Operand[] {
    return runsOf(nodes.flatMap(flatten), false, canBeLeaf).flatMap<Operand>((run) =>
      Array.isArray(run) && run.length > MAX_UNROLLED_RUN
        ? addCrowd(run, paint, false)
        : [run].flat().map((node) => unroll(node, paint)),
    )
  }

  /** `paint` is the node that it is a painter of, with only modifiers and hard unions between them. */
  function unroll(node: CheckedNode, paint?: CheckedNode): CheckedNode {
    const children = childrenOf(node)
    if (children.length === 0) checkShapesInCode(++shapesInCode)
    else if (node.type === 'paint')
      operands.set(node, [unroll(children[0]), ...gatherPainters(children.slice(1), node)])
    else if (paint && isHardUnion(node)) operands.set(node, gatherPainters(children, paint))
    else if (isUnion(node)) operands.set(node, gather(children, node))
    else if (node.type === 'subtract') operands.set(node, [unroll(children[0]), ...gather(children.slice(1), node)])
    else
      operands.set(
        node,
        children.map((child) => unroll(child, children.length > 1 ? undefined : paint)),
      )
    return node
  }

  const parts = root ? flatten(root) : []
  const isClosedForm = ({ type }: CheckedNode): boolean => !isPlain && type === 'plane'
  const planes = parts.filter(isClosedForm).map((plane) => unroll(plane))
  const isCloud = ({ type }: CheckedNode): boolean => type === 'cloud'
  const marched = parts.filter((part) => !isClosedForm(part) && !isCloud(part))
  const groups = gather(marched, undefined)
  // A crowd's field is exact only near its surface, and a cloud shows all of its field.
  takesCrowds = false
  return { planes, groups, clouds: parts.filter(isCloud).map((cloud) => unroll(cloud)), crowds, operands }
}
