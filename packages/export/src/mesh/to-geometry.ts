import { type CheckedScene, unexpected, ValueError, type Vec3 } from '@raymarch-kit/scene'
import { Box3, BufferAttribute, BufferGeometry, Vector3 } from 'three'
import { Job } from '../Job.ts'
import { partOf } from '../progress.ts'
import { checkOptions, type ExportOptions, isNumbers, POSITIVE } from '../options.ts'
import { Player } from '../Player.ts'
import { type ExportSource, readSubject } from '../subject.ts'
import { contour } from './contour.ts'
import { forEachIndex } from './lattice.ts'
import { ProbedScene } from './ProbedScene.ts'
import { SceneSolid } from './SceneSolid.ts'

/** Along the longest side. The most must leave the lattice room for its padding. */
const CELLS = { usual: 128, most: 1000 }
/** The picture that a scene's pointer and anchors are placed in, if it has no canvas or element. */
const USUAL_VIEW = [1920, 1080] as const

type Corner = Vec3 | { readonly x: number; readonly y: number; readonly z: number }

export interface GeometryOptions extends ExportOptions {
  /** The size of the smallest detail. By default, 1/128 of the longest side. */
  cellSize?: number
  /**
   * A box to cut the scene off at: a `Box3`, two corners, or `'view'` for a cube around what the camera looks at. With it
   * endless shapes are kept, and capped.
   */
  bounds?: { readonly min: Corner; readonly max: Corner } | readonly [min: Corner, max: Corner] | 'view'
}

/** Nothing, unless `bounds` are a box with some volume. */
function boxOf(bounds: unknown): Box3 | undefined {
  const { min, max } = Object(bounds) as Partial<Box3>
  const corners = (Array.isArray(bounds) ? (bounds as unknown[]) : [min, max]).map((corner) => {
    const { x, y, z } = Object(corner) as Vector3
    return (Array.isArray(corner) ? corner : [x, y, z]) as number[]
  })
  const [low, high] = corners
  if (corners.length !== 2 || !corners.every((corner) => isNumbers(corner, 3))) return undefined
  return low.every((from, axis) => from < high[axis]) ? new Box3().setFromArray([...low, ...high]) : undefined
}

function boxAround({ root, origin }: CheckedScene): Box3 {
  const problem = 'no shape has an end, so give a box to cut them off at. A `glsl` node needs `bounds` of its own'
  if (!root) throw new ValueError('bounds', problem)
  return new Box3().setFromArray([...root.extent.low, ...root.extent.high]).translate(new Vector3().fromArray(origin))
}

function chooseCellSize(box: Box3, given: number | undefined): number {
  const longest = Math.max(...box.getSize(new Vector3()))
  const least = longest / CELLS.most
  if (given === undefined || given >= least) return given ?? longest / CELLS.usual
  throw unexpected('cellSize', `at least ${least.toPrecision(3)}, which makes ${CELLS.most} cells a side`, given)
}

/** Makes a scene's shapes into one closed mesh, with normals and vertex colours. */
export async function toGeometry(source: ExportSource, options: GeometryOptions = {}): Promise<BufferGeometry> {
  checkOptions(options, {
    cellSize: POSITIVE,
    bounds: [
      'a Box3, "view", or [min, max] with each less in the first',
      (value) => value === 'view' || Boolean(boxOf(value)),
    ],
  })
  return Job.run(options, async (job) => {
    const subject = await readSubject(source, options, job)
    if (!subject.scene)
      throw new ValueError('source', 'only a scene has shapes to make a mesh of, and this is a shader')
    const scene = Object.assign(new ProbedScene(subject.scene, subject.orbit), {
      keepsEndless: Boolean(options.bounds),
    })
    const player = new Player(scene, { job, subject, options, size: subject.size ?? USUAL_VIEW })
    await player.show(options.time ?? subject.frame.time)
    subject.children?.giveBack()

    const bounds = options.bounds === 'view' ? scene.viewBox : boxOf(options.bounds)
    const box = bounds ?? boxAround(scene.checked)
    const cellSize = chooseCellSize(box, options.cellSize)
    // The scene's own box may touch the surface, which it isn't meant to cut.
    const solid = new SceneSolid(job, scene, bounds ?? box.expandByScalar(cellSize), cellSize)
    const mesh = await contour(solid, partOf(job.progress, 0.05, 0.9))
    if (mesh.vertexCount === 0) {
      const problem = `nothing inside is as thick as a cell, which is ${cellSize.toPrecision(2)}; give others, or a smaller cellSize`
      throw new ValueError('bounds', problem)
    }

    const colors = await solid.colorsOf(mesh)
    const points = new Float32Array(colors.length)
    const point = new Vector3()
    await forEachIndex(solid, mesh.vertexCount, (vertex) =>
      mesh
        .pointOf(vertex, point)
        .multiplyScalar(cellSize)
        .add(solid.corner)
        .toArray(points, 3 * vertex),
    )
    return new BufferGeometry()
      .setIndex(new BufferAttribute(mesh.indices.slice(), 1))
      .setAttribute('position', new BufferAttribute(points, 3))
      .setAttribute('normal', new BufferAttribute(mesh.normals.slice(), 3))
      .setAttribute('color', new BufferAttribute(colors, 3))
  })
}
