// A mesh → its signed distances: triangles → a band of exact distances → their signs → all cells → half floats.
// The grid is even around the mesh, and ever wider beyond it, as that of a 2D field is.
import { type FieldShape, ValueError } from '@raymarch-kit/scene'
import { Data3DTexture, HalfFloatType, RedFormat, Vector3 } from 'three'
import { positionsAlong } from '../distances.ts'
import { toHalf } from '../halves.ts'
import { limitSlope } from '../slope.ts'
import { BAND, measureBand, MOST_BULGE } from './band.ts'
import { measureFar } from './far.ts'
import { Grid } from './Grid.ts'
import { negateInside } from './inside.ts'
import { FULL } from './masks.ts'
import { blur, smoothLids } from './smooth.ts'
import type { Work } from './slices.ts'
import { thickenThinParts, LEAST_DEPTH } from './thin.ts'
import { type Part, type Triangles, trianglesOf } from './triangles.ts'

/** The cells on each side of the even part. model.glsl's REACH follows from it. */
const MARGIN = 20
/** The cells between the mesh's box and the even part's last. */
const PADDING = Math.ceil(MOST_BULGE + LEAST_DEPTH + 0.5)
/** In squared cells: how much further than a surface the nearest of its crossings is, on average and at most. */
const TO_CROSSING = { mean: 0.12, most: 0.75 }
/**
 * Blurring hides the crossings, so it is full from the end of the band, and fades out up to `from` cells from a triangle.
 * The share that is left there keeps a sharp edge from showing the cells that it cuts through.
 */
const BLUR = { passes: 2, from: 1.2, atSurface: 0.4 }
/** In cells. One that is nearer to the surface than the first, and further than the second from any triangle, is on a lid. */
const ON_LID = [0.7, 2] as const
/** Around a limb that is a few cells thick the filtered field is this steep, and a lower limit would dent it. */
const MOST_SLOPE = 1.14

export interface Volume extends FieldShape {
  /** Half floats, in cells, negative inside. */
  readonly texture: Data3DTexture
}

/** Moves the triangles into the coordinates of a grid that is centred on them. */
function* fitGrid({ corners, box }: Triangles, detail: number): Work<{ grid: Grid; size: number[] }> {
  const [sides, centre] = [box.getSize(new Vector3()).toArray(), box.getCenter(new Vector3()).toArray()]
  const scale = detail / Math.max(...sides)
  const size = sides.map((side) => side * scale)
  // An even number of cells keeps the faces of a box off their middles.
  const grid = new Grid(size.map((side) => 2 * Math.ceil(side / 2 + PADDING)))
  for (let at = 0; at < corners.length; at++) {
    corners[at] = (corners[at] - centre[at % 3]) * scale + (grid.sides[at % 3] - 1) / 2
    if (at % 2 ** 16 === 0) yield
  }
  return { grid, size }
}

/** Visits the lines of `grid` along x, with where each starts in `whole`, which has a margin around it. */
function linesWithin(
  grid: Grid,
  whole: Grid,
  visit: (start: number, startInWhole: number, length: number) => void,
): Work {
  return grid.lines(0, (start, _, length) => {
    const [y, z] = [(start / length) % grid.sides[1], Math.floor(start / grid.strides[2])]
    visit(start, MARGIN + (y + MARGIN) * whole.strides[1] + (z + MARGIN) * whole.strides[2], length)
  })
}

function blurShare(toTriangle: number): number {
  const way = Math.max(0, Math.min(1, (toTriangle - BLUR.from) / (BAND - BLUR.from)))
  return BLUR.atSurface + (1 - BLUR.atSurface) * way * way * (3 - 2 * way)
}

/** Turns `squares` into signed distances, which are the band's where the two agree. Returns how much to blur each. */
function* merge(band: Float32Array, squares: Float32Array, grid: Grid, whole: Grid): Work<Uint8Array> {
  const blurs = new Uint8Array(whole.count).fill(FULL)
  let isLid: Uint8Array | undefined
  yield* whole.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) squares[at] = Math.sqrt(Math.max(0, squares[at]))
  })
  yield* linesWithin(grid, whole, (start, at, length) => {
    for (let from = start; from < start + length; from++, at++) {
      const [exact, far] = [Math.abs(band[from]), squares[at]]
      const isInside = band[from] < 0
      // A face within the solid is nearer than the surface, and a lid is nearer than any face.
      const least = isInside ? Math.sqrt(Math.max(0, far * far - TO_CROSSING.most)) : 0
      const isExact = exact >= least && exact < far + 0.5
      const distance = isExact ? exact : Math.sqrt(Math.max(far * far - TO_CROSSING.mean, 0.5 * far * far))
      squares[at] = isInside ? -distance : distance
      if (isExact) blurs[at] = FULL * blurShare(exact)
      if (far < ON_LID[0] && exact > ON_LID[1]) (isLid ??= new Uint8Array(whole.count))[at] = FULL
    }
  })
  if (isLid) yield* smoothLids(squares, whole, isLid, (cell) => blurs[cell] === FULL)
  return blurs
}

/** Half the size of a centred box outside which the field is at least the distance to the box. */
function* measureBox(distances: Float32Array, grid: Grid, whole: Grid): Work<number[]> {
  const halfBox = [0, 0, 0]
  yield* linesWithin(grid, whole, (start, at, length) => {
    const cell = [0, (start / length) % grid.sides[1], Math.floor(start / grid.strides[2])]
    for (; cell[0] < length; cell[0]++, at++) {
      if (distances[at] < 0) continue
      for (let axis = 0; axis < 3; axis++) {
        halfBox[axis] = Math.max(halfBox[axis], Math.abs(cell[axis] - (grid.sides[axis] - 1) / 2) - distances[at])
      }
    }
  })
  return halfBox.map((half) => half + 0.5)
}

/** `detail` is the number of cells along the longest side of all `parts` together. */
export function* bakeVolume(parts: readonly Part[], detail: number, path: string): Work<Volume> {
  const { grid, size, band } = yield* measureSurface(parts, detail, path)
  const places = grid.sides.map((side) => positionsAlong(side, MARGIN))
  const whole = new Grid(places.map(({ length }) => length))
  const distances = yield* measureFar(band, grid, whole, places)
  if (distances[0] === Infinity) throw new ValueError(path, 'the model has no surface')
  const shares = yield* merge(band, distances, grid, whole)
  for (let pass = 0; pass < BLUR.passes; pass++) yield* blur(distances, whole, places, shares)
  // The even part's last cells have neighbours that are further off.
  const first = (MARGIN + 1) * (1 + whole.strides[1] + whole.strides[2])
  const inner = { first, sides: grid.sides.map((side) => side - 2), strides: whole.strides }
  const lipschitz = yield* limitSlope(distances, inner, MOST_SLOPE)
  const halfBox = yield* measureBox(distances, grid, whole)

  const data = new Uint16Array(whole.count)
  yield* whole.lines(0, (start, _, length) => {
    for (let at = start; at < start + length; at++) data[at] = toHalf(distances[at])
  })
  const texture = Object.assign(new Data3DTexture(data, ...whole.sides), { format: RedFormat, type: HalfFloatType })
  return { texture, size, halfBox, halfGrid: grid.sides.map((side) => (side - 1) / 2), lipschitz }
}

/** Its triangles are let go of before the whole grid is made. */
function* measureSurface(
  parts: readonly Part[],
  detail: number,
  path: string,
): Work<{ grid: Grid; size: number[]; band: Float32Array }> {
  const triangles = yield* trianglesOf(parts, path)
  const { grid, size } = yield* fitGrid(triangles, detail)
  const band = yield* measureBand(triangles, grid)
  yield* negateInside(band, triangles.corners, grid)
  yield* thickenThinParts(band, grid)
  return { grid, size, band }
}
