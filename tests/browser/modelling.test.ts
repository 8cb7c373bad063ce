// The modelling nodes' fields on the GPU, against numbers that are worked out another way.
import { countEvaluations } from 'raymarch-kit/three'
import { Line3, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { sampleField } from '../support/field.ts'
import { dice } from '../support/random.ts'
import { renderer } from '../support/stage.ts'

const TURN = 2 * Math.PI
const range = (length) => Array.from({ length }, (_, index) => index)
const cloud = (seed, count, reach) => {
  const random = dice(seed)
  return range(count).map(() => random.triple(-reach, reach))
}
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])
const toSegment = (point, from, to) => {
  const [p, a, b] = [point, from, to].map((each) => new Vector3(...each))
  return new Line3(a, b).closestPointToPoint(p, true, new Vector3()).distanceTo(p)
}
const fieldOf = (node, points) => sampleField({ shapes: [node] }, points).gaps
const worstError = (node, points, expected) =>
  Math.max(...fieldOf(node, points).map((gap, index) => Math.abs(gap - expected(points[index]))))
/** As functions, values aren't compiled in. Cases that differ only in them then share a shader. */
const live = (fields) => Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, () => value]))

describe('prism', () => {
  /** From the corners of its outline, by the even-odd rule. */
  function toPrism([x, y, z], radii, height) {
    const corners = radii.map((radius, index) => {
      const angle = (TURN * index) / radii.length
      return [radius * Math.sin(angle), 0, -radius * Math.cos(angle)]
    })
    const sides = corners.map((corner, index) => [corner, corners.at(index - 1)])
    const crossings = sides.filter(
      ([a, b]) => a[2] > z !== b[2] > z && x < a[0] + ((b[0] - a[0]) * (z - a[2])) / (b[2] - a[2]),
    )
    const across = (crossings.length % 2 ? -1 : 1) * Math.min(...sides.map(([a, b]) => toSegment([x, 0, z], a, b)))
    const along = Math.abs(y) - height / 2
    return Math.hypot(Math.max(across, 0), Math.max(along, 0)) + Math.min(Math.max(across, along), 0)
  }
  const points = [[0, 0, 0], ...cloud(1, 400, 1)]

  test.each([
    [{ sides: 3, radius: 0.8 }, [0.8, 0.8, 0.8]],
    [{ sides: 40, radius: 0.6 }, range(40).map(() => 0.6)],
    [{ sides: 5, radius: 0.9, inner: 0.3 }, range(10).map((index) => (index % 2 ? 0.3 : 0.9))],
    [{ sides: 4, radius: 0.3, inner: 0.9 }, range(8).map((index) => (index % 2 ? 0.9 : 0.3))],
  ])('%j is as far as its outline', (fields, radii) => {
    const prism = { type: 'prism', ...live({ ...fields, height: 0.7 }) }
    expect(worstError(prism, points, (point) => toPrism(point, radii, 0.7))).toBeLessThan(1e-3)
  })

  test('with four sides and a rounding, it is a rounded box', () => {
    const box = fieldOf({ type: 'box', size: [1, 0.7, 1], round: 0.2, rotation: [0, TURN / 8, 0] }, points)
    const prism = { type: 'prism', ...live({ sides: 4, radius: Math.SQRT1_2, height: 0.7, round: 0.2 }) }
    expect(worstError(prism, points, (point) => box[points.indexOf(point)])).toBeLessThan(1e-3)
  })
})

test('a ball that is stretched and inflated is a capsule, and a ring a link of a chain', () => {
  const children = [
    { type: 'stretch', by: [0, 0.8, 0], position: [1, 0, 0], children: [{ type: 'sphere', radius: 0.2 }] },
    { type: 'stretch', by: [0, 0, 1], position: [-1, 0, 0], children: [{ type: 'torus', radius: 0.3, tube: 0.1 }] },
  ]
  const stadium = ([x, y, z]) => Math.hypot(toSegment([x, 0, z], [-1, 0, -0.5], [-1, 0, 0.5]) - 0.3, y)
  const expected = (point) => Math.min(toSegment(point, [1, -0.4, 0], [1, 0.4, 0]) - 0.25, stadium(point) - 0.15)
  expect(worstError({ type: 'inflate', by: 0.05, children }, cloud(2, 400, 1.5), expected)).toBeLessThan(1e-5)
})

describe('join', () => {
  const floor = { type: 'plane' }
  const wall = { type: 'plane', rotation: [0, 0, -TURN / 4] }
  const corner = (type, join) => ({ type, join, blend: 0.4, children: [floor, wall] })
  const onSurface = (node, outline) =>
    worstError(
      node,
      outline.map(([x, y]) => [x, y, 0]),
      () => 0,
    )

  test('a chamfer is flat, and meets each face at k from the edge', () => {
    const outline = [
      [1, 0],
      [0.4, 0],
      [0.3, 0.1],
      [0.2, 0.2],
      [0.05, 0.35],
      [0, 0.4],
      [0, 1],
    ]
    expect(onSurface(corner('union', 'chamfer'), outline)).toBeLessThan(1e-5)
    expect(
      onSurface(
        corner('intersect', 'chamfer'),
        outline.map(([x, y]) => [-x, -y]),
      ),
    ).toBeLessThan(1e-5)
  })

  test('stairs are square, and lie within that chamfer', () => {
    const outline = [
      [0.35, 0],
      [0.3, 0.05],
      [0.3, 0.1],
      [0.25, 0.1],
      [0.2, 0.1],
      [0.2, 0.2],
      [0.1, 0.25],
      [0, 0.35],
    ]
    expect(onSurface(corner('union', 'stairs'), outline)).toBeLessThan(1e-5)
  })

  test('a crowd keeps its profile', () => {
    const centres = cloud(3, 20, 1)
    const children = centres.map((position) => ({ type: 'sphere', radius: 0.3, position }))
    const expected = (point) =>
      centres.map((centre) => distance(point, centre) - 0.3).reduce((a, b) => Math.min(a, b, (a + b - 0.2) / 2))
    expect(
      worstError({ type: 'union', join: 'chamfer', blend: 0.2, children }, cloud(4, 400, 1.5), expected),
    ).toBeLessThan(1e-5)
  })
})

describe('radial', () => {
  /** A capsule along x, or tilted from there. */
  const ring = (axis, { count, position, height, radius, tilt = 0 }) => ({
    type: 'radial',
    axis,
    ...live({ count }),
    children: [{ type: 'capsule', ...live({ position, height, radius, rotation: [0, tilt, TURN / 4] }) }],
  })
  const CASES = {
    apart: { count: 7, position: [0.8, 0.1, 0.3], height: 0.2, radius: 0.05 },
    'one copy': { count: 1, position: [-0.5, 0, 0.4], height: 0.4, radius: 0.1 },
    'two copies': { count: 2, position: [0.3, 0.2, -0.4], height: 1, radius: 0.1, tilt: 0.5 },
    'over many neighbours': { count: 24, position: [0.2, 0, 0.7], height: 1.4, radius: 0.04 },
    spokes: { count: 60, position: [0.5, 0, 0], height: 1, radius: 0.02 },
    'through the axis': { count: 9, position: [0.2, 0, 0], height: 1.8, radius: 0.02 },
    tilted: { count: 13, position: [-0.4, -0.3, 0.5], height: 1, radius: 0.06, tilt: 0.9 },
  }

  test.each(['x', 'y', 'z'])('around %s, it is as far as the nearest of all copies', (axis) => {
    const unit = new Vector3(...['x', 'y', 'z'].map((each) => Number(each === axis)))
    const points = [[0, 0, 0], ...cloud(5, 500, 1.2), ...cloud(6, 100, 6)]
    for (const [name, fields] of Object.entries(CASES)) {
      const { count, position, height, radius, tilt = 0 } = fields
      const half = new Vector3(Math.cos(tilt), 0, -Math.sin(tilt)).multiplyScalar(height / 2)
      const ends = (copy) =>
        [-1, 1].map((side) =>
          new Vector3(...position)
            .addScaledVector(half, side)
            .applyAxisAngle(unit, (TURN * copy) / count)
            .toArray(),
        )
      const copies = range(count).map(ends)
      const expected = (point) => Math.min(...copies.map((each) => toSegment(point, ...each))) - radius
      expect.soft(worstError(ring(axis, fields), points, expected), name).toBeLessThan(3e-3)
    }
  })

  test('teeth and spokes cost no more for being many', () => {
    const cost = (count, fields) =>
      countEvaluations(
        renderer,
        { shapes: [ring('z', { count, ...fields })], camera: { position: [0, 1, 3], target: [0, 0, 0] } },
        { width: 64, height: 48 },
      )
    const teeth = (count) => cost(count, { position: [1, 0, 0], height: 0.2, radius: 1.5 / count })
    const spokes = (count) => cost(count, { position: [0.6, 0, 0], height: 1.2, radius: 0.5 / count })
    expect(teeth(200)).toBeLessThan(2 * teeth(12))
    expect(spokes(200)).toBeLessThan(2 * spokes(12))
  })
})

describe('tube', () => {
  const tubeThrough = (points, radius, closed = false) => ({ type: 'tube', points, radius, closed })
  const knot = (count) =>
    range(count).map((index) => {
      const angle = (TURN * index) / count
      const reach = 0.7 + 0.3 * Math.cos(3 * angle)
      return [reach * Math.cos(2 * angle), 0.3 * Math.sin(3 * angle), reach * Math.sin(2 * angle)]
    })

  /** The textbook's natural or periodic cubic spline, from its second derivatives. */
  function splineSamples(points, closed, perSpan) {
    const at = (list, index) => list.at(index % points.length)
    const times = points.map((point, index) => Math.sqrt(distance(point, at(points, index + 1))))
    let moments = points.map(() => [0, 0, 0])
    for (let round = 0; round < 40; round++) {
      moments = points.map((point, index) =>
        point.map((part, axis) => {
          if (!closed && (index === 0 || index === points.length - 1)) return 0
          const [since, until] = [at(times, index - 1), times[index]]
          const turn = (at(points, index + 1)[axis] - part) / until - (part - at(points, index - 1)[axis]) / since
          return (
            (6 * turn - since * at(moments, index - 1)[axis] - until * at(moments, index + 1)[axis]) /
            (2 * (since + until))
          )
        }),
      )
    }
    return range(points.length - Number(!closed)).flatMap((span) =>
      range(perSpan + 1).map((step) => {
        const [b, a] = [step / perSpan, 1 - step / perSpan]
        const bend = (axis) => (a ** 3 - a) * moments[span][axis] + (b ** 3 - b) * at(moments, span + 1)[axis]
        return points[span].map(
          (part, axis) => a * part + b * at(points, span + 1)[axis] + (bend(axis) * times[span] ** 2) / 6,
        )
      }),
    )
  }

  test('eight points on a circle make a ring', () => {
    const ring = tubeThrough(
      range(8).map((index) => [Math.cos((TURN * index) / 8), 0, Math.sin((TURN * index) / 8)]),
      0.1,
      true,
    )
    expect(
      worstError(ring, cloud(18, 400, 1.5), ([x, y, z]) => Math.hypot(Math.hypot(x, z) - 1, y) - 0.1),
    ).toBeLessThan(2e-3)
  })

  test.each([
    ['two points', cloud(7, 2, 1), false],
    ['sharp turns', cloud(8, 7, 1), false],
    ['a triangle', cloud(9, 3, 1), true],
    ['a knot', knot(256), true],
    ['a tangle', cloud(10, 256, 1), false],
  ])('%s: it is as far as the spline through its points', (_, points, closed) => {
    const samples = splineSamples(points, closed, Math.max(60, Math.ceil(2000 / points.length)))
    const expected = (point) => {
      const distances = samples.map((sample) => distance(point, sample))
      const within = distances.reduce((least, each) => Math.min(least, each)) + 0.02
      const near = range(samples.length - 1).filter((index) => distances[index] < within)
      return Math.min(...near.map((index) => toSegment(point, samples[index], samples[index + 1]))) - 0.05
    }
    expect(
      worstError(tubeThrough(points, 0.05, closed), [...cloud(11, 120, 1), ...cloud(12, 30, 5)], expected),
    ).toBeLessThan(2e-3)
  })

  test('a straight one has no bulges, however its points are spaced', () => {
    const heights = [-1, -0.9, -0.2, -0.2, 0, 0.05, 1]
    const rod = tubeThrough(
      heights.map((y) => [0, y, 0]),
      0.2,
    )
    expect(worstError(rod, cloud(13, 400, 1.5), (point) => toSegment(point, [0, -1, 0], [0, 1, 0]) - 0.2)).toBeLessThan(
      1e-5,
    )
  })

  test('an even taper is the cone that touches the balls at its ends', () => {
    const shares = range(5).map((index) => index / 4)
    const horn = tubeThrough(
      shares.map((share) => [share, 0, 0]),
      shares.map((share) => 0.6 * (1 - share)),
    )
    const expected = (point) =>
      Math.min(...range(2001).map((at) => distance(point, [at / 2000, 0, 0]) - 0.6 * (1 - at / 2000)))
    expect(worstError(horn, cloud(14, 200, 1.5), expected)).toBeLessThan(1e-4)
  })

  test('a radius stays between those of its points', () => {
    const radii = [0.1, 0.1, 0.3, 0.3, 0.1]
    const hose = tubeThrough(
      range(5).map((x) => [x, 0, 0]),
      radii,
    )
    const depths = fieldOf(
      hose,
      range(401).map((at) => [at / 100, 0, 0]),
    ).map((gap) => -gap)
    expect([Math.min(...depths), Math.max(...depths)]).toEqual([expect.closeTo(0.1, 5), expect.closeTo(0.3, 5)])
  })

  test('repeating a point changes nothing, and one point alone is a ball', () => {
    const [points, square] = [cloud(15, 200, 1), knot(5)]
    expect(fieldOf(tubeThrough([...square, square[0]], 0.1, true), points)).toEqual(
      fieldOf(tubeThrough(square, 0.1, true), points),
    )
    expect(
      worstError(tubeThrough([square[0], square[0]], 0.1), points, (point) => distance(point, square[0]) - 0.1),
    ).toBeLessThan(1e-5)
  })
})

describe('morph', () => {
  const ball = (radius, position = [0, 0, 0]) => ({ type: 'sphere', radius, position })
  const ring = (radius, tube, rotation) => ({ type: 'torus', radius, tube, rotation })
  const rod = (rotation) => ({ type: 'capsule', radius: 0.08, height: 2, rotation })
  const morphAt = (at, children) => ({ type: 'morph', at: () => at, children })

  test('at each whole number it is that child, and it holds past the ends', () => {
    const children = [ball(0.3), ring(0.8, 0.1), ball(0.6, [0.5, 0, 0]), ball(0.2, [0, 1, 0]), ball(0.4)]
    const points = cloud(16, 200, 1.5)
    const toBall =
      ({ radius, position }) =>
      (point) =>
        distance(point, position) - radius
    const expected = children.map(toBall).with(1, ([x, y, z]) => Math.hypot(Math.hypot(x, z) - 0.8, y) - 0.1)
    for (const [at, child] of [
      [-2, 0],
      [0, 0],
      [1, 1],
      [2, 2],
      [3, 3],
      [4, 4],
      [9, 4],
    ]) {
      expect.soft(worstError(morphAt(at, children), points, expected[child]), `at ${at}`).toBeLessThan(1e-5)
    }
    // Between two balls it is a ball, on its way from the one to the other.
    expect(worstError(morphAt(2.25, children), points, toBall(ball(0.5, [0.375, 0.25, 0])))).toBeLessThan(1e-5)
  })

  test('it keeps its bulk, even between shapes that hardly overlap', () => {
    const beads = (turn) => ({ type: 'radial', count: 4, rotation: [0, turn, 0], children: [ball(0.2, [0.9, 0, 0])] })
    const children = [
      ball(0.4),
      ring(1, 0.1),
      ring(1, 0.1, [TURN / 4, 0, 0]),
      rod(),
      rod([0, 0, TURN / 4]),
      ball(0.3),
      beads(0),
      beads(TURN / 8),
      ring(0.5, 0.18),
      ball(0.5),
    ]
    const points = cloud(17, 20_000, 1.25)
    const volumes = range(4 * children.length - 3).map(
      (step) => fieldOf(morphAt(step / 4, children), points).filter((gap) => gap < 0).length,
    )
    volumes.forEach((volume, step) => {
      const ends = [Math.floor, Math.ceil].map((round) => volumes[4 * round(step / 4)])
      expect.soft(volume, `at ${step / 4}`).toBeGreaterThan((step % 2 ? 0.4 : 0.8) * Math.min(...ends))
      expect.soft(volume, `at ${step / 4}`).toBeLessThan(1.7 * Math.max(...ends))
    })
  })

  test('it pays for two children', () => {
    const cost = (children) =>
      countEvaluations(renderer, { shapes: [morphAt(0.5, children)] }, { width: 64, height: 48 })
    const pair = [ball(0.5), ring(0.5, 0.2)]
    expect(cost([...pair, ...range(30).map((index) => (index % 3 ? rod() : ball(0.3)))])).toBeCloseTo(cost(pair), 1)
  })
})
