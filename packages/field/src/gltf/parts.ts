// A glTF's scene → its meshes, each where its nodes, its instances and its pose put it.
import { BufferAttribute, BufferGeometry, Matrix4, Quaternion, Vector3 } from 'three'
import { MOST_TRIANGLES, type Part } from '../volume/triangles.ts'
import type { Accessors } from './Accessors.ts'
import { type Gltf, type GltfNode, itemOf, type Primitive, Refusal } from './format.ts'

const [TRIANGLES, STRIP, FAN] = [4, 5, 6]
const VERTICES_A_STEP = 5000

type Numbers = ArrayLike<number> | undefined

/** From the `index`th item of each list. */
function compose(translation: Numbers, rotation: Numbers, scale: Numbers, index = 0): Matrix4 {
  return new Matrix4().compose(
    translation ? new Vector3().fromArray(translation, 3 * index) : new Vector3(),
    rotation ? new Quaternion().fromArray(rotation as number[], 4 * index).normalize() : new Quaternion(),
    scale ? new Vector3().fromArray(scale, 3 * index) : new Vector3(1, 1, 1),
  )
}

/** The world matrix of every node of the scene that the file shows. With no scenes, it shows all of its nodes. */
async function placeNodes(
  { scene = 0, scenes, nodes = [] }: Gltf,
  { breaks }: Accessors,
): Promise<Map<number, Matrix4>> {
  const children = new Set(nodes.flatMap((node) => node.children ?? []))
  const roots = scenes?.length
    ? itemOf(scenes, scene, 'scene').nodes
    : [...nodes.keys()].filter((at) => !children.has(at))
  const matrices = new Map<number, Matrix4>()
  const place = (index: number, parent: Matrix4): void => {
    if (matrices.has(index)) throw new Error(`node ${index} is in its scene twice`)
    const { matrix, translation, rotation, scale } = itemOf(nodes, index, 'node')
    matrices.set(
      index,
      (matrix ? new Matrix4().fromArray(matrix) : compose(translation, rotation, scale)).premultiply(parent),
    )
  }
  for (const root of roots ?? []) place(root, new Matrix4())
  for (const [index, matrix] of matrices) {
    for (const child of nodes[index].children ?? []) place(child, matrix)
    await breaks.take()
  }
  return matrices
}

/** The corners of each triangle of a strip or a fan. Which way each faces doesn't matter. */
function unrolled(mode: number, vertices: Numbers, vertexCount: number): Float32Array {
  const corners = new Float32Array(3 * Math.max(0, (vertices?.length ?? vertexCount) - 2))
  return corners.map((_, at) => {
    const place = mode === FAN && at % 3 === 0 ? 0 : Math.floor(at / 3) + (at % 3)
    return vertices?.[place] ?? place
  })
}

class PartReader {
  readonly #gltf: Gltf
  readonly #accessors: Accessors
  readonly #matrices: Map<number, Matrix4>

  constructor(gltf: Gltf, accessors: Accessors, matrices: Map<number, Matrix4>) {
    this.#gltf = gltf
    this.#accessors = accessors
    this.#matrices = matrices
  }

  async *partsOf(node: GltfNode, world: Matrix4): AsyncGenerator<Part> {
    const mesh = itemOf(this.#gltf.meshes, node.mesh!, 'mesh')
    for (const primitive of mesh.primitives) {
      const { mode = TRIANGLES, attributes } = primitive
      if (![TRIANGLES, STRIP, FAN].includes(mode) || attributes.POSITION === undefined) continue
      const geometry = await this.#geometryOf(primitive, node.weights ?? mesh.weights ?? [])
      const isSkinned = node.skin !== undefined && attributes.JOINTS_0 !== undefined
      // Joints carry a skin into the world by themselves.
      if (isSkinned) yield { geometry: await this.#pose(geometry, primitive, node.skin), matrix: new Matrix4() }
      else for await (const matrix of this.#instancesOf(node)) yield { geometry, matrix: matrix.premultiply(world) }
    }
  }

  #read(accessor: number | undefined): Promise<Float32Array> | undefined {
    return accessor === undefined ? undefined : this.#accessors.read(accessor)
  }

  async *#instancesOf({ extensions }: GltfNode): AsyncGenerator<Matrix4> {
    const { TRANSLATION, ROTATION, SCALE } = extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}
    const [translation, rotation, scale] = [
      await this.#read(TRANSLATION),
      await this.#read(ROTATION),
      await this.#read(SCALE),
    ]
    const count = rotation ? rotation.length / 4 : ((translation ?? scale)?.length ?? 3) / 3
    for (let index = 0; index < count; index++) yield compose(translation, rotation, scale, index)
  }

  async #geometryOf(
    { attributes, indices, mode, targets = [] }: Primitive,
    weights: readonly number[],
  ): Promise<BufferGeometry> {
    const geometry = new BufferGeometry()
    for (const name of ['POSITION', 'NORMAL']) {
      let numbers = await this.#read(attributes[name])
      for (const [index, target] of targets.entries()) {
        const offsets = weights[index] ? await this.#read(target[name]) : undefined
        if (offsets) numbers = numbers?.map((number, at) => number + weights[index] * offsets[at])
      }
      if (numbers) geometry.setAttribute(name.toLowerCase(), new BufferAttribute(numbers, 3))
    }
    const listed = await this.#read(indices)
    const corners = mode === STRIP || mode === FAN ? unrolled(mode, listed, geometry.attributes.position.count) : listed
    return geometry.setIndex(corners ? new BufferAttribute(corners, 1) : null)
  }

  async #pose(geometry: BufferGeometry, { attributes }: Primitive, skin: number): Promise<BufferGeometry> {
    const { joints, inverseBindMatrices } = itemOf(this.#gltf.skins, skin, 'skin')
    const unbind = await this.#read(inverseBindMatrices)
    const bones = joints.map((joint, index) =>
      (unbind ? new Matrix4().fromArray(unbind, 16 * index) : new Matrix4()).premultiply(
        this.#matrices.get(joint) ?? new Matrix4(),
      ),
    )
    const [boneIndices, weights] = [(await this.#read(attributes.JOINTS_0))!, (await this.#read(attributes.WEIGHTS_0))!]
    const posed = geometry.clone()
    const { position, normal } = posed.attributes
    const [mixed, vector] = [new Matrix4(), new Vector3()]
    for (let vertex = 0; vertex < position.count; vertex++) {
      mixed.elements.fill(0)
      for (let at = 4 * vertex; at < 4 * vertex + 4; at++) {
        if (!weights[at]) continue
        const { elements } = itemOf(bones, boneIndices[at], 'joint')
        for (let entry = 0; entry < 16; entry++) mixed.elements[entry] += weights[at] * elements[entry]
      }
      vector
        .fromBufferAttribute(position, vertex)
        .applyMatrix4(mixed)
        .toArray(position.array, 3 * vertex)
      if (normal)
        vector
          .fromBufferAttribute(normal, vertex)
          .transformDirection(mixed)
          .toArray(normal.array, 3 * vertex)
      if (vertex % VERTICES_A_STEP === 0) await this.#accessors.breaks.take()
    }
    return posed
  }
}

export async function readParts(gltf: Gltf, accessors: Accessors): Promise<Part[]> {
  const matrices = await placeNodes(gltf, accessors)
  const reader = new PartReader(gltf, accessors, matrices)
  const parts: Part[] = []
  let triangles = 0
  for (const [index, world] of matrices) {
    const node = gltf.nodes![index]
    if (node.mesh === undefined) continue
    for await (const part of reader.partsOf(node, world)) {
      triangles += Math.max(1, (part.geometry.index ?? part.geometry.attributes.position).count / 3)
      if (triangles > MOST_TRIANGLES) throw new Refusal(`It has more than ${MOST_TRIANGLES} triangles. Simplify it`)
      parts.push(part)
      await accessors.breaks.take()
    }
  }
  return parts
}
