// How a surface passes through one cell, for each way that its corners can be inside or outside.
//
// A corner's number has its x, y and z as bits, and a cell's `signs` have a bit for each corner that is inside.
// An edge's number is four times its axis, plus its place along the next axis and twice that along the one after.

export const axisOf = (edge: number): number => edge >> 2

/** The corner at an edge's low end. */
export function startOf(edge: number): number {
  const axis = axisOf(edge)
  return ((edge & 1) << ((axis + 1) % 3)) | (((edge >> 1) & 1) << ((axis + 2) % 3))
}

const endsOf = (edge: number): number[] => [startOf(edge), startOf(edge) | (1 << axisOf(edge))]
const isInside = (signs: number, corner: number): boolean => ((signs >> corner) & 1) === 1

/** The four cells around an edge, anticlockwise as seen from its high end, by the place that the edge has in each. */
export const AROUND = [0, 1, 3, 2] as const

/**
 * The face through which a walk around a crossed edge leaves this cell, if it goes anticlockwise as seen from outside the
 * solid. A face's number is twice its axis, plus 1 for the high side.
 */
function exitOf(signs: number, edge: number): number {
  const [across, up] = [edge & 1, (edge >> 1) & 1]
  const crossesFirst = (across === up) === isInside(signs, startOf(edge))
  return 2 * ((axisOf(edge) + (crossesFirst ? 1 : 2)) % 3) + (crossesFirst ? across : up)
}

export interface CubeCase {
  /** For each separate piece of surface in the cell, the edges that it crosses. Each edge's exit leads to the next. */
  readonly patches: readonly (readonly number[])[]
  /** For each edge. */
  readonly exits: readonly number[]
  /** For each face: whether the surface crosses it, and whether one patch does so twice. */
  readonly isCrossed: readonly boolean[]
  readonly isCrossedTwice: readonly boolean[]
}

function describe(signs: number): CubeCase {
  const edges = Array.from({ length: 12 }, (_, edge) => edge)
  const crossed = edges.filter((edge) => new Set(endsOf(edge).map((end) => isInside(signs, end))).size === 2)
  const faces = Array.from({ length: 6 }, (_, face) =>
    crossed.filter((edge) => endsOf(edge).every((end) => ((end >> (face >> 1)) & 1) === (face & 1))),
  )
  const exits = edges.map((edge) => exitOf(signs, edge))
  // Where all four edges of a face are crossed, the surface cuts off the two corners that are outside. That keeps thin
  // walls whole, and since it depends on the face alone, the cells on both sides agree.
  const outerEnd = (edge: number): number | undefined => endsOf(edge).find((end) => !isInside(signs, end))
  const nextOf = (edge: number): number => {
    const others = faces[exits[edge]].filter((other) => other !== edge)
    return others.find((other) => outerEnd(other) === outerEnd(edge)) ?? others[0]
  }

  const patches: number[][] = []
  for (const first of crossed) {
    if (patches.flat().includes(first)) continue
    const patch = new Set([first])
    for (const edge of patch) patch.add(nextOf(edge))
    patches.push([...patch])
  }
  const isInOnePatch = (face: number[]): boolean => patches.some((patch) => face.every((edge) => patch.includes(edge)))
  return {
    patches,
    exits,
    isCrossed: faces.map((face) => face.length > 0),
    isCrossedTwice: faces.map((face) => face.length === 4 && isInOnePatch(face)),
  }
}

const cases: CubeCase[] = []

export const caseOf = (signs: number): CubeCase => (cases[signs] ??= describe(signs))
