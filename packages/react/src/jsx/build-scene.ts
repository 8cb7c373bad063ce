import { contextOf, type Frame, LIGHTS, type LightType, type Scene } from '@raymarch-kit/scene'
import { Matrix4, type Object3D, Vector3 } from 'three'
import { type Part, partOf } from './part.ts'
import { TransformFollower } from './transform.ts'

type Fields = Record<string | symbol, unknown>

/** A key that the checks don't see. A WeakMap of thousands of new nodes would take longer than all the rest of a build. */
const OBJECT = /* @__PURE__ */ Symbol('object')

/** The object that a node of a built scene came from. */
export const objectOf = (node: object): Object3D | undefined => (node as { [OBJECT]?: Object3D })[OBJECT]

/** Follows the transforms from one object up to an ancestor. */
interface Chain {
  readonly links: readonly TransformFollower[]
  /** Their product on a frame, in column-major order. */
  readonly matrix: (frame: Frame) => number[]
}

const chains = /* @__PURE__ */ new WeakMap<Object3D, Chain>()

const fieldsOf = (object: Object3D): Fields => partOf(object)?.fields ?? {}

/** It stays the same function for as long as the transforms' props do, so a render doesn't count as a change of each. */
function matrixWithin(object: Object3D, ancestor: Object3D, path: string): Chain['matrix'] {
  const line: Object3D[] = []
  for (let link = object; link !== ancestor; link = link.parent!) line.push(link)
  // A spring is known by its path, so each link has its own.
  const pathOf = (index: number): string => path + '.parent'.repeat(index)
  const known = chains.get(object)
  const isSame = (link: Object3D, index: number): boolean =>
    known!.links[index].follows(link, fieldsOf(link), pathOf(index))
  if (known?.links.length === line.length && line.every(isSame)) return known.matrix

  const links = line.map((link, index) => new TransformFollower(link, fieldsOf(link), pathOf(index)))
  const product = new Matrix4()
  const matrix = (frame: Frame): number[] => {
    const context = contextOf(frame)
    const { space } = context
    // From the top down, so that the pointer in a link's props is given in the space of the links above it.
    context.space = {
      outer: space,
      fromOuter: (point) => new Vector3().fromArray(point).applyMatrix4(product.clone().invert()).toArray(),
    }
    try {
      return links.reduceRight((above, link) => above.multiply(link.matrixAt(frame)), product.identity()).elements
    } finally {
      context.space = space
    }
  }
  chains.set(object, { links, matrix })
  return matrix
}

function nodeFields(object: Object3D, part: Part, owner: Object3D, path: string): Fields {
  // An anchor sets aside the transforms of the groups around it.
  const parent = part.fields.anchor === undefined ? owner : object.parent!
  if (!part.hasRef && object.parent === parent) return { ...part.fields }
  const { position: _position, rotation: _rotation, scale: _scale, ...fields } = part.fields
  fields.matrix = matrixWithin(object, parent, path)
  return fields
}

/** Lights and the camera are placed in the world, wherever they stand in the tree. */
function placedFields(object: Object3D, { fields, hasRef }: Part, root: Object3D, path: string): Fields {
  const hasPlace = fields.position !== undefined || LIGHTS[fields.type as LightType]?.hasPlace
  if (!hasPlace || (!hasRef && object.parent === root)) return fields
  const matrixAt = matrixWithin(object, root, path)
  return { ...fields, position: (frame: Frame) => matrixAt(frame).slice(12, 15) }
}

function skyOf({ color, ...gradient }: Fields): unknown {
  if (color === undefined) return gradient
  if (Object.values(gradient).every((value) => value === undefined)) return color
  const { top = color, horizon = color } = gradient
  return color === 'transparent' ? { ...gradient, transparent: true } : { ...gradient, top, horizon }
}

/** The scene that the visible objects under `root` describe. Nothing is checked here: the material does that. */
export function buildScene(root: Object3D): Scene {
  const shapes: Fields[] = []
  const lights: Fields[] = []
  const scene: Fields = { shapes }

  // `owner` is the nearest node above, and `nodes` its children in the data.
  const visit = (parent: Object3D, owner: Object3D, nodes: Fields[], path: string): void => {
    for (const object of parent.children) {
      if (!object.visible) continue
      const part = partOf(object)
      if (part?.role === 'node') {
        const nodePath = `${path}[${nodes.length}]`
        const node = nodeFields(object, part, owner, nodePath)
        const children: Fields[] = []
        visit(object, object, children, `${nodePath}.children`)
        if (children.length > 0) node.children = children
        node[OBJECT] = object
        nodes.push(node)
        continue
      }
      if (part?.role === 'light') lights.push(placedFields(object, part, root, `lights[${lights.length}]`))
      if (part?.role === 'camera') scene.camera = placedFields(object, part, root, 'camera')
      if (part?.role === 'sky') scene.sky = skyOf(part.fields)
      if (part?.role === 'fog') scene.fog = part.fields
      visit(object, owner, nodes, path)
    }
  }
  visit(root, root, shapes, 'shapes')
  if (lights.length > 0) scene.lights = lights
  return scene as unknown as Scene
}
