// The curve of a tube: a centripetal Catmull-Rom spline, which neither loops nor overshoots where points are unevenly
// spaced (Yuksel et al. 2011). It is the curve of three's `CatmullRomCurve3`, with a radius as a fourth number.

/** x, y, z and a radius. */
export type Ball = readonly number[]
/** The control points of a cubic Bézier curve. */
export type Piece = readonly [Ball, Ball, Ball, Ball]

/** A piece is halved until its inner control points are within this share of its length from those of a straight one. */
const STRAIGHT_ENOUGH = 0.12
/** The shader's stack is deep enough for a tree of this many. */
const MAX_PIECES = 2048
const MOST_HALVINGS = 5
/** Points that are closer than this share of the longest span are one. */
const SAME_POINT = 1e-6

const between = (a: Ball, b: Ball, share: number): Ball => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
  a[2] + share * (b[2] - a[2]),
  a[3] + share * (b[3] - a[3]),
]
const distance = (a: Ball, b: Ball): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2)

/** Keeps the larger of two balls in one place, as where a closed curve ends by repeating its first point. */
function withoutRepeats(knots: readonly Ball[], isClosed: boolean): Ball[] {
  const apart = SAME_POINT * Math.max(...knots.map((knot, index) => distance(knot, knots[index - 1] ?? knot)))
  const larger = (a: Ball, b: Ball): Ball => (b[3] > a[3] ? b : a)
  const kept = [knots[0]]
  for (const knot of knots) kept.push(distance(knot, kept.at(-1)!) > apart ? knot : larger(kept.pop()!, knot))
  if (isClosed && kept.length > 1 && distance(kept[0], kept.at(-1)!) <= apart) kept[0] = larger(kept[0], kept.pop()!)
  return kept
}

/** How fast the curve passes through `knot`, in time that runs as the square root of the distance. */
function velocityAt(before: Ball, knot: Ball, after: Ball): Ball {
  const [arriving, leaving] = [Math.sqrt(distance(before, knot)), Math.sqrt(distance(knot, after))]
  return knot.map((part, axis) => {
    const [from, to] = [(part - before[axis]) / arriving, (after[axis] - part) / leaving]
    if (axis < 3) return (from * leaving + to * arriving) / (arriving + leaving)
    // The harmonic mean keeps the radius between those at the ends of each span (Fritsch and Butland 1984).
    return from * to > 0 ? (2 * from * to) / (from + to) : 0
  })
}

function isStraight([start, first, second, end]: Piece): boolean {
  const off = (control: Ball, share: number): number => {
    const even = between(start, end, share)
    return distance(control, even) + Math.abs(control[3] - even[3])
  }
  return Math.max(off(first, 1 / 3), off(second, 2 / 3)) <= STRAIGHT_ENOUGH * distance(start, end)
}

/** De Casteljau's construction, which leaves the curve as it is. */
function halve([a, b, c, d]: Piece): [Piece, Piece] {
  const [ab, bc, cd] = [between(a, b, 0.5), between(b, c, 0.5), between(c, d, 0.5)]
  const [abc, bcd] = [between(ab, bc, 0.5), between(bc, cd, 0.5)]
  const middle = between(abc, bcd, 0.5)
  return [
    [a, ab, abc, middle],
    [middle, bcd, cd, d],
  ]
}

/** At least two pieces, in order, each so nearly straight that Newton's method finds its nearest point. */
export function splineThrough(given: readonly Ball[], isClosed: boolean): Piece[] {
  const knots = withoutRepeats(given, isClosed)
  const { length } = knots
  if (length === 1) return halve([knots[0], knots[0], knots[0], knots[0]])
  const loops = isClosed && length > 2
  // An open curve goes straight on past its ends.
  const [before, after] = loops
    ? [knots[length - 1], knots[0]]
    : [between(knots[1], knots[0], 2), between(knots[length - 2], knots[length - 1], 2)]
  const velocities = knots.map((knot, index) => velocityAt(knots[index - 1] ?? before, knot, knots[index + 1] ?? after))

  const pieces: Piece[] = []
  const add = (piece: Piece, halvings: number): void => {
    if (halvings === 0 || isStraight(piece)) pieces.push(piece)
    else for (const half of halve(piece)) add(half, halvings - 1)
  }
  const halvings = Math.min(MOST_HALVINGS, Math.floor(Math.log2(MAX_PIECES / length)))
  for (let from = 0; from < (loops ? length : length - 1); from++) {
    const to = (from + 1) % length
    const third = Math.sqrt(distance(knots[from], knots[to])) / 3
    const control = (at: number, time: number): Ball =>
      knots[at].map((part, axis) => part + time * velocities[at][axis])
    add([knots[from], control(from, third), control(to, -third), knots[to]], halvings)
  }
  return pieces.length > 1 ? pieces : halve(pieces[0])
}
