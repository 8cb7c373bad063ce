import { type Frame, LIGHTS, type LightType, type Scene } from '@raymarch-kit/scene'
import { Matrix4, type Object3D, Vector3 } from 'three'
import { type Part, partOf } from './part.ts'
import { followTransform } from './transform.ts'

type Fields = Record<string, unknown>

const objects = /* @__PURE__ */ new WeakMap<object, Object3D>()

/** The object that a node of a built scene came from. */
export const objectOf = (node: object): Object3D | undefined => objects.get(node)

/** A function that gives the transform from `object` up to `ancestor`, as it is on that frame. */
function matrixWithin(object: Object3D, ancestor: Object3D, path: string): (frame: Frame) => Matrix4 {
  const chain: ((frame: Frame) => Matrix4)[] = []
  for (let link = object; link !== ancestor; link = link.parent!)
    chain.push(followTransform(link, partOf(link)?.fields ?? {}, path))
  const product = new Matrix4()
  return (frame) => chain.reduce((below, matrixAt) => below.premultiply(matrixAt(frame)), product.identity())
}

function nodeFields(object: Object3D, part: Part, owner: Object3D, path: string): Fields {
  if (!part.hasRef && object.parent === owner) return { ...part.fields }
  const { position: _position, rotation: _rotation, scale: _scale, ...fields } = part.fields
  const matrixAt = matrixWithin(object, owner, path)
  return { ...fields, matrix: (frame: Frame) => matrixAt(frame).elements }
}

/** Lights and the camera are placed in the world, wherever they stand in the tree. */
function placedFields(object: Object3D, { fields, hasRef }: Part, root: Object3D, path: string): Fields {
  const hasPlace = fields.position !== undefined || LIGHTS[fields.type as LightType]?.hasPlace
  if (!hasPlace || (!hasRef && object.parent === root)) return fields
  const matrixAt = matrixWithin(object, root, path)
  return { ...fields, position: (frame: Frame) => new Vector3().setFromMatrixPosition(matrixAt(frame)).toArray() }
}

function skyOf({ color, ...gradient }: Fields): unknown {
  if (color === undefined) return gradient
  if (Object.values(gradient).every((value) => value === undefined)) return color
  const { top = color, horizon = color } = gradient
  return color === 'transparent' ? { ...gradient, transparent: true } : { ...gradient, top, horizon }
}

/** The scene that the visible objects under `root` spell. Nothing is checked here: the material does that. */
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
        nodes.push(node)
        objects.set(node, object)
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
