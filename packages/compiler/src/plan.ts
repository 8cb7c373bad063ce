// Decides how each part of a scene is evaluated: in closed form, as unrolled code, or by a loop over a texture.
import { type CheckedNode, ValueError } from '@raymarch-kit/scene'
import { Crowd } from './crowd/Crowd.ts'

/** Up to this many shapes, unrolled code beats looking them up. */
const MOST_UNROLLED = 12
/** A crowd pays for its deepest nesting at every leaf, so up to this many shapes a level are unrolled too. */
const SHAPES_A_LEVEL = 4
/** The shapes that a shader may spell out. Drivers take seconds over more. */
const MOST_SPELT_OUT = 256

export type Operand = CheckedNode | Crowd

export interface Plan {
  /** Hit in closed form. */
  readonly planes: readonly CheckedNode[]
  /** Joined with hard edges, so a ray asks only those whose box it meets. */
  readonly groups: readonly Operand[]
  readonly crowds: readonly Crowd[]
  /** A boolean's children, with long runs of them gathered into crowds. */
  operandsOf(node: CheckedNode): readonly Operand[]
}

const isHardUnion = (node: CheckedNode): boolean => node.type === 'union' && !node.values.blend.given
const flatten = (node: CheckedNode): CheckedNode[] => (isHardUnion(node) ? node.children.flatMap(flatten) : [node])
const countShapes = (nodes: readonly CheckedNode[]): number => nodes.reduce((sum, node) => sum + node.shapeCount, 0)
const holdsGlsl = (node: CheckedNode): boolean => node.type === 'glsl' || node.children.some(holdsGlsl)

/** The nodes that a crowd takes apart, down to its leaves. */
export const isFold = ({ type }: CheckedNode): boolean => type === 'union' || type === 'subtract'
export const childrenOf = (node: CheckedNode): readonly CheckedNode[] =>
  isHardUnion(node) ? flatten(node) : node.children

const depthOf = (nodes: readonly CheckedNode[]): number =>
  nodes.reduce((most, node) => (isFold(node) ? Math.max(most, 1 + depthOf(childrenOf(node))) : most), 0)
const isWorthCrowd = (run: readonly CheckedNode[]): boolean =>
  countShapes(run) > Math.max(MOST_UNROLLED, SHAPES_A_LEVEL * depthOf(run))

function canJoinCrowd(node: CheckedNode): boolean {
  if (isFold(node)) return node.children.every(canJoinCrowd)
  return node.shapeCount <= MOST_UNROLLED && node.extent.bounded && !holdsGlsl(node)
}

function runsOf(nodes: readonly CheckedNode[], inAnyOrder: boolean): (CheckedNode | CheckedNode[])[] {
  const runs: (CheckedNode | CheckedNode[])[] = []
  let run: CheckedNode[] | undefined
  for (const node of nodes) {
    if (!canJoinCrowd(node)) {
      runs.push(node)
      if (!inAnyOrder) run = undefined
    } else if (run) run.push(node)
    else runs.push((run = [node]))
  }
  return runs
}

export function checkSpeltOut(shapes: number): void {
  if (shapes <= MOST_SPELT_OUT) return
  const problem =
    'shapes need code of their own: they are endless, glsl or inside intersections and modifiers that are all unlike'
  throw new ValueError('shapes', `more than ${MOST_SPELT_OUT} ${problem}`)
}

export function plan(root: CheckedNode | undefined, plain: boolean): Plan {
  const crowds: Crowd[] = []
  const operands = new Map<CheckedNode, readonly Operand[]>()
  let speltOut = 0

  function gather(nodes: readonly CheckedNode[], parent: CheckedNode | undefined): Operand[] {
    return runsOf(nodes, !parent || isHardUnion(parent)).flatMap<Operand>((run) => {
      if (!Array.isArray(run) || !isWorthCrowd(run)) return [run].flat().map(unroll)
      // A lone union needs no fold around it.
      const isLone = run.length === 1 && run[0].type === 'union' && (!parent || isHardUnion(parent))
      const crowd = isLone ? new Crowd(childrenOf(run[0]), run[0], !parent) : new Crowd(run, parent, !parent)
      crowds.push(crowd)
      return isLone && parent ? (operands.set(run[0], [crowd]), run) : crowd
    })
  }

  function unroll(node: CheckedNode): CheckedNode {
    const children = childrenOf(node)
    if (children.length === 0) checkSpeltOut(++speltOut)
    else if (node.type === 'union') operands.set(node, gather(children, node))
    else if (node.type === 'subtract') operands.set(node, [unroll(children[0]), ...gather(children.slice(1), node)])
    else operands.set(node, children.map(unroll))
    return node
  }

  const parts = root ? flatten(root) : []
  const planes = plain ? [] : parts.filter(({ type }) => type === 'plane').map(unroll)
  const groups = gather(
    parts.filter((part) => !planes.includes(part)),
    undefined,
  )
  return { planes, groups, crowds, operandsOf: (node) => operands.get(node) ?? node.children }
}
