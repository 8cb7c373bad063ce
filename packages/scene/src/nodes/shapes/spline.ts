// The curve of a tube: the cubic spline through its points whose curvature never jumps. A Catmull-Rom spline's does, which
// shows as a kink in a highlight. The radius is a fourth number.

/** x, y, z and a radius. */
export type Ball = readonly number[]
/** The control points of a cubic Bézier curve. */
export type Piece = readonly [Ball, Ball, Ball, Ball]

/** A piece is halved until its inner control points are within this share of its length from those of a straight one. */
const STRAIGHT_ENOUGH = 0.12
/** The shader's stack is deep enough for a tree of this many. */
const MAX_PIECES = 2048
const MOST_HALVINGS = 5
/** Each at least halves the error of the velocities. */
const SWEEPS = 12
/** Points that are closer than this share of the longest span are one. */
const SAME_POINT = 1e-6

const between = (a: Ball, b: Ball, share: number): Ball => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
  a[2] + share * (b[2] - a[2]),
  a[3] + share * (b[3] - a[3]),
]
const distance = (a: Ball, b: Ball): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2)

/** Time runs as the square root of the distance, which keeps unevenly spaced points from making loops (Lee 1989). */
const durationOf = (from: Ball, to: Ball): number => Math.sqrt(distance(from, to))

/** Keeps the larger of two balls in one place, as where a closed curve ends by repeating its first point. */
function withoutRepeats(knots: readonly Ball[], isClosed: boolean): Ball[] {
  const apart = SAME_POINT * Math.max(...knots.map((knot, index) => distance(knot, knots[index - 1] ?? knot)))
  const larger = (a: Ball, b: Ball): Ball => (b[3] > a[3] ? b : a)
  const kept = [knots[0]]
  for (const knot of knots) kept.push(distance(knot, kept.at(-1)!) > apart ? knot : larger(kept.pop()!, knot))
  if (isClosed && kept.length > 1 && distance(kept[0], kept.at(-1)!) <= apart) kept[0] = larger(kept[0], kept.pop()!)
  return kept
}

/** Of one knot: the mean velocities of the spans on each side, and how much the knots beyond them weigh. */
function neighbourhoodOf(knots: readonly Ball[], index: number, loops: boolean) {
  const { length } = knots
  const [before, after] = [index + length - 1, index + 1].map((at) => at % length)
  const meanVelocity = (from: Ball, to: Ball): Ball =>
    from.map((part, axis) => (to[axis] - part) / durationOf(from, to))
  const [arriving, leaving] = [meanVelocity(knots[before], knots[index]), meanVelocity(knots[index], knots[after])]
  // An open curve has one span at each end, and no curvature there.
  if (!loops && index === 0) return { before, after, arriving: leaving, leaving, share: 1 }
  if (!loops && after === 0) return { before, after, arriving, leaving: arriving, share: 0 }
  const [since, until] = [durationOf(knots[before], knots[index]), durationOf(knots[index], knots[after])]
  return { before, after, arriving, leaving, share: since / (since + until) }
}

/** The velocity at each knot that makes the curvature the same on both sides of it, by Gauss-Seidel iteration. */
function velocitiesAt(knots: readonly Ball[], loops: boolean): Ball[] {
  const around = knots.map((_, index) => neighbourhoodOf(knots, index, loops))
  const means = around.map(({ arriving, leaving, share }) => between(arriving, leaving, share))
  const velocities = around.map(({ arriving: [, , , from], leaving: [, , , to] }, index) => {
    // The harmonic mean keeps the radius between those at the ends of each span (Fritsch and Butland 1984).
    const growth = from * to > 0 ? (2 * from * to) / (from + to) : 0
    return [...means[index].slice(0, 3), growth]
  })
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    around.forEach(({ before, after, share }, index) => {
      for (let axis = 0; axis < 3; axis++) {
        const beside = (1 - share) * velocities[before][axis] + share * velocities[after][axis]
        velocities[index][axis] = (3 * means[index][axis] - beside) / 2
      }
    })
  }
  return velocities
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
  const velocities = velocitiesAt(knots, loops)

  const pieces: Piece[] = []
  const add = (piece: Piece, halvings: number): void => {
    if (halvings === 0 || isStraight(piece)) pieces.push(piece)
    else for (const half of halve(piece)) add(half, halvings - 1)
  }
  const halvings = Math.min(MOST_HALVINGS, Math.floor(Math.log2(MAX_PIECES / length)))
  for (let from = 0; from < (loops ? length : length - 1); from++) {
    const to = (from + 1) % length
    const third = durationOf(knots[from], knots[to]) / 3
    const control = (at: number, time: number): Ball =>
      knots[at].map((part, axis) => part + time * velocities[at][axis])
    add([knots[from], control(from, third), control(to, -third), knots[to]], halvings)
  }
  return pieces.length > 1 ? pieces : halve(pieces[0])
}
