// A scene as a mesher sees it: its own GLSL, run on the GPU for batches of points, and cut off at a box.
import { createTarget, prepareTarget, readIntegers } from '@raymarch-kit/gpu'
import { type Box3, DataTexture, FloatType, RGBAFormat, RGBAIntegerFormat, UnsignedIntType, Vector3 } from 'three'
import type { Job } from '../Job.ts'
import type { Solid } from './lattice.ts'
import type { MeshBuffers } from './MeshBuffers.ts'
import type { ProbedScene, Question } from './ProbedScene.ts'

/** The points of one draw, as a texture's sides. */
const [COLUMNS, ROWS] = [256, 256]
/** The cells from the lattice's corner to the box's. No round number, so that a face seldom lies right on the points. */
const INSET = [1.382, 1.447, 1.529] as const
/** The most cells that the lattice has besides those across the box. */
const PADDING = 4
/** In cells. It stands in for a field that is no number, or too large a one to do sums with. */
const FAR_OUTSIDE = 1e9

/** In cells. Any wider, and a vertex beside a crease would take on the colour of the face beyond it. */
const CREASE_FOOTPRINT = 0.005

const createTexture = (): DataTexture =>
  new DataTexture(new Float32Array(4 * COLUMNS * ROWS), COLUMNS, ROWS, RGBAFormat, FloatType)

export class SceneSolid implements Solid {
  readonly cells: readonly number[]
  readonly breathe: () => Promise<void>
  /** The lattice's lowest corner, in the world. */
  readonly corner: Vector3
  readonly cellSize: number

  readonly #job: Job
  readonly #scene: ProbedScene
  /** The box's size, in cells. */
  readonly #size: Vector3
  readonly #points = createTexture()
  readonly #normals = createTexture()
  readonly #answers = createTarget({ format: RGBAIntegerFormat, type: UnsignedIntType })

  constructor(job: Job, scene: ProbedScene, box: Box3, cellSize: number) {
    this.#job = job
    this.#scene = scene
    this.#size = box.getSize(new Vector3()).divideScalar(cellSize)
    this.cells = this.#size.toArray().map((side) => Math.floor(side) + PADDING)
    this.corner = box.min.clone().addScaledVector(new Vector3(...INSET), -cellSize)
    this.cellSize = cellSize
    this.breathe = job.breathe
    for (const owned of [this.#points, this.#normals, this.#answers]) job.defer(() => owned.dispose())
  }

  async sample(...[count, place, take]: Parameters<Solid['sample']>): Promise<void> {
    const points = this.#points.image.data as Float32Array
    const point = new Vector3()
    const write = (index: number, slot: number): void => {
      place(index, point)
      point.toArray(points, slot)
    }
    await this.#ask('field', count, write, (index, answers, slot) => {
      const outside = this.#outsideBox(point.fromArray(points, slot))
      const field = answers[slot] < FAR_OUTSIDE ? Math.max(answers[slot], -FAR_OUTSIDE) : FAR_OUTSIDE
      const clearance = (field < 0 ? -1 : 1) * (answers[slot + 1] || 0)
      take(index, Math.max(field, outside), Math.abs(Math.max(clearance, outside)))
    })
  }

  /** The linear red, green and blue of each of a mesh's vertices. */
  async colorsOf({ points, normals, creased }: MeshBuffers): Promise<Float32Array> {
    const colors = new Float32Array(points.length)
    const [pointTexels, normalTexels] = [this.#points, this.#normals].map(({ image }) => image.data as Float32Array)
    const vector = new Vector3()
    const write = (index: number, slot: number): void => {
      vector.fromArray(points, 3 * index).toArray(pointTexels, slot)
      vector.fromArray(normals, 3 * index).toArray(normalTexels, slot)
      normalTexels[slot + 3] = creased.has(index) ? CREASE_FOOTPRINT : 1
    }
    await this.#ask('color', points.length / 3, write, (index, answers, slot) => {
      for (let channel = 0; channel < 3; channel++) colors[3 * index + channel] = answers[slot + channel] || 0
    })
    return colors
  }

  /** Negative inside the box, and never more than the distance to it. */
  #outsideBox({ x, y, z }: Vector3): number {
    const size = this.#size
    const beyond = (from: number, side: number): number => Math.abs(from - side / 2) - side / 2
    return Math.max(beyond(x - INSET[0], size.x), beyond(y - INSET[1], size.y), beyond(z - INSET[2], size.z))
  }

  /** A point's `slot` is where its four numbers start, in the textures and in the answers. */
  async #ask(
    question: Question,
    count: number,
    write: (index: number, slot: number) => void,
    read: (index: number, answers: Float32Array, slot: number) => void,
  ): Promise<void> {
    const { renderer } = this.#job.context
    const target = this.#answers
    // The scene's GLSL measures from an origin of its own.
    const corner = this.corner.clone().sub(new Vector3().fromArray(this.#scene.checked.origin))
    const uniforms = {
      rmProbePoints: this.#points,
      rmProbeNormals: this.#normals,
      rmLattice: [...corner, this.cellSize],
    }
    for (let start = 0; start < count; start += COLUMNS * ROWS) {
      const length = Math.min(COLUMNS * ROWS, count - start)
      for (let index = 0; index < length; index++) write(start + index, 4 * index)
      this.#points.needsUpdate = true
      this.#normals.needsUpdate = question === 'color'
      prepareTarget(renderer, target, COLUMNS, ROWS)
      target.scissor.set(0, 0, COLUMNS, Math.ceil(length / COLUMNS))
      target.scissorTest = true
      this.#scene.ask(renderer, question, target, uniforms)
      await this.#job.finishDrawing()
      const answers = new Float32Array(readIntegers(renderer, target, 0).buffer)
      renderer.setRenderTarget(null)
      for (let index = 0; index < length; index++) read(start + index, answers, 4 * index)
      await this.breathe()
    }
  }
}
