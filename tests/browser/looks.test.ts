// Each look against numbers from optics.
import { DataTexture } from 'three'
import { describe, expect, test } from 'vitest'
import { EYE, flat, near, painter, PIXEL } from '../support/optics.ts'

const headOn = (ior) => ((ior - 1) / (ior + 1)) ** 2

describe('glass', () => {
  test('tints by its thickness, as Beer and Lambert have it, and loses what two faces mirror', () => {
    const paint = painter()
    const color = [0.9, 0.5, 0.2]
    const wall = { type: 'box', size: [9, 9, 0.1], position: [0, 0, -3], color: [0, 0, 0], emission: 1 } as const
    for (const [thickness, ior] of [
      [0.5, 1.5],
      [2, 1.5],
      [1, 2.4],
    ]) {
      const slab = { type: 'box', size: () => [2, 2, thickness], glass: 1, ior: () => ior, color } as const
      const seen = paint({ shapes: [slab, wall], sky: flat('#000') })()
      expect(seen).toEqual(near(color.map((share) => share ** thickness * (1 - headOn(ior)) ** 2)))
    }
  })

  test("shifts what is behind a tilted slab as far as Snell's law says", () => {
    const paint = painter()
    const [tilt, thickness] = [0.7, 1]
    // A wall whose brightness tells where it was hit: smoothstep(0.5 + x / 2).
    const ruler = { color: [0, 0, 0], blendColor: [1, 1, 1], gradient: [0.5, 0, 0], gradientOffset: 0.5 }
    const hitAt = (share) => 2 * (0.5 - Math.sin(Math.asin(1 - 2 * share) / 3)) - 1
    for (const ior of [1, 1.33, 1.6]) {
      const [red] = paint({
        shapes: [
          { type: 'box', size: [4, 4, thickness], rotation: [0, tilt, 0], glass: 1, ior: () => ior, color: [1, 1, 1] },
          { type: 'box', size: [9, 9, 0.1], position: [0, 0, -3], ...ruler },
        ],
        sky: { ...flat('#000'), ambient: 2 },
      })()
      const inside = Math.asin(Math.sin(tilt) / ior)
      const shift = (thickness * Math.sin(tilt - inside)) / Math.cos(inside)
      const passed = (1 - headOn(ior)) ** 2
      expect([hitAt(red / passed)]).toEqual(near([-shift], PIXEL))
    }
  })

  test('shows the backdrop and not the studio, where it bends nothing', () => {
    const sky = [0.2, 0.5, 0.7]
    const shapes = [{ type: 'sphere', radius: 1, glass: 1, ior: 1, color: [1, 1, 1] }] as const
    expect(painter()({ shapes, sky: flat(sky), environment: 'studio' })(0.3, -0.2)).toEqual(near(sky))
  })

  test.each([
    ['in a cube', [{ type: 'box', size: 2 }], 1],
    ['behind two panes', [1, 2].map((z) => ({ type: 'box', size: [2, 2, 0.1], position: [0, 0, z] })), 4],
    ['behind four', [1, 2, 3, 4].map((z) => ({ type: 'box', size: [2, 2, 0.1], position: [0, 0, z] })), 8],
  ])('shows a ball %s, less what each face mirrors', (_name, panes, faces) => {
    const ball = { type: 'sphere', radius: 0.4, color: [0, 0, 0], emission: [0, 0.8, 0] }
    const shapes = [ball, ...panes.map((pane) => ({ ...pane, glass: 1, ior: 1.5, color: [1, 1, 1] }))]
    expect(painter()({ shapes, sky: flat('#000') })()).toEqual(near([0, 0.8 * (1 - headOn(1.5)) ** faces, 0]))
  })

  test('shows the plane that a dome stands on', () => {
    const ground = { type: 'plane', rotation: [Math.PI / 2, 0, 0], color: [0, 0, 0], emission: [0.8, 0, 0] }
    const shapes = [ground, { type: 'sphere', radius: 1, glass: 1, ior: 1.5, color: [1, 1, 1] }]
    expect(painter()({ shapes, sky: flat('#000') })()).toEqual(near([0.8 * (1 - headOn(1.5)), 0, 0]))
  })

  test('casts a tinted shadow, which lets nothing through a solid shape', () => {
    const color = [0.9, 0.5, 0.1]
    // The light comes from the upper right, past shapes that are out of view.
    const at = painter()({
      shapes: [
        { type: 'box', size: [9, 9, 1], position: [0, 0, -0.5], color: [1, 1, 1], specular: 0 },
        { type: 'box', size: [2, 6, 0.7], position: [3, 0, 3], glass: 1, color },
        { type: 'box', size: [2, 2, 0.01], position: [4, -1, 4] },
      ],
      lights: [{ type: 'directional', position: [1, 0, 1], color: [1, 1, 1], shadow: 32 }],
    })
    expect(at(0, 0.8)).toEqual(
      near(
        color.map((share) => 0.8 * Math.SQRT1_2 * share ** (0.7 * Math.SQRT2)),
        0.04,
      ),
    )
    expect(at(0, -0.8)).toEqual(near([0, 0, 0]))
  })
})

describe('metal', () => {
  const ball = { type: 'sphere', radius: 1, metalness: 1, shininess: 256 } as const

  test('mirrors in its own colour, and whiter toward its rim', () => {
    const color = [0.9, 0.6, 0.2]
    const at = painter()({ shapes: [{ ...ball, color }] })
    expect(at()).toEqual(near(color))
    expect(at(0.96)[2]).toBeGreaterThan(0.27)
  })

  test('has light and dark to show in the studio, on a black page and on a white one', () => {
    const paint = painter()
    for (const page of ['#000', '#fff']) {
      const at = paint({ shapes: [{ ...ball, color: [1, 1, 1] }], sky: flat(page), environment: 'studio' })
      const greens = Array.from({ length: 31 }, (_, step) => at(-0.4, 0.05 * step - 0.75)[1])
      expect(Math.max(...greens)).toBeGreaterThan(0.95)
      expect(Math.min(...greens)).toBeLessThan(0.15)
    }
  })

  test("shows a user's map the way round that three does", () => {
    // Red grows with u and green with v. three has u = 0.5 + atan2(z, x) / 2π, and v = 0.5 + asin(y) / π.
    const side = 256
    const texels = Uint8Array.from({ length: 4 * side * side }, (_, at) => [(at >> 2) % side, at >> 10, 0, 255][at % 4])
    const environment = Object.assign(new DataTexture(texels, side, side), { needsUpdate: true })
    const at = painter()({ shapes: [{ ...ball, color: [1, 1, 1] }], environment })
    // At this offset the normal is turned by half of a right angle, less the ray's own slant.
    const offset = 0.72
    expect(at()).toEqual(near([0.75, 0.5, 0]))
    expect(at(offset)).toEqual(near([0.5, 0.5, 0], 0.02))
    expect(at(0, 0.4)[1]).toBeCloseTo(0.75, 1)
    expect(at(0, -0.4)[1]).toBeCloseTo(0.25, 1)
  })
})

test('wax lets a light behind it through where it is thin, in a deeper hue', () => {
  const paint = painter()
  const through = (thickness, translucency) =>
    paint({
      shapes: [
        { type: 'box', size: () => [2, 2, thickness], color: [0.5, 0.25, 0.1], translucency: () => translucency },
      ],
      lights: [{ type: 'directional', position: [0, 0, -1], color: [1, 1, 1] }],
    })()
  const [red, green] = through(0.1, 1)
  expect(red).toBeGreaterThan(0.5)
  expect(green / red).toBeCloseTo(0.25, 1)
  expect(through(3, 1)[0]).toBeLessThan(0.02)
  expect(through(0.1, 0)).toEqual(near([0, 0, 0]))
})

test('a film turns a grey metal through the hues as the angle changes', () => {
  const paint = painter()
  const strongest = (iridescence) => {
    const at = paint({
      shapes: [{ type: 'sphere', radius: 1, metalness: 1, color: [0.4, 0.4, 0.4], iridescence: () => iridescence }],
    })
    const colors = Array.from({ length: 45 }, (_, step) => at(0.04 * step - 0.88))
    const vivid = colors.filter((color) => Math.max(...color) - Math.min(...color) > 0.1)
    return new Set(vivid.map((color) => color.indexOf(Math.max(...color))))
  }
  expect(strongest(1).size).toBe(3)
  expect(strongest(0).size).toBe(0)
})

test('glow fades with the cube of what is left of its radius', () => {
  const at = painter()({
    shapes: [{ type: 'sphere', radius: 0.4, color: [0, 0, 0], emission: [0, 0.3, 0] }],
    sky: flat('#000'),
    glow: { color: [1, 0, 0.5], radius: 0.8 },
  })
  expect(at()).toEqual(near([0, 0.3, 0]))
  for (const x of [0.52, 0.8, 1.24]) {
    const glow = Math.max(1 - (EYE * Math.sin(Math.atan(x / EYE)) - 0.4) / 0.8, 0) ** 3
    expect(at(x)).toEqual(near([glow, 0, glow / 2], 0.03))
  }
})

test('glow lies on a plane that stops rays short of their nearest to a shape', () => {
  const at = painter()({
    shapes: [
      { type: 'plane', rotation: [Math.PI / 2, 0, 0], color: [0, 0, 0] },
      { type: 'sphere', radius: 0.5, position: [0, 0, -0.3] },
    ],
    glow: { color: [1, 1, 1], radius: 0.8 },
  })
  for (const x of [0.6, 0.8]) expect([at(x)[0]]).toEqual(near([(1 - (Math.hypot(x, 0.3) - 0.5) / 0.8) ** 3], 0.03))
})

test('noise mottles a surface from one colour all the way to the other', () => {
  const at = painter()({
    shapes: [{ type: 'box', size: [4, 4, 0.1], color: [1, 0, 0], blendColor: [0, 0, 1], noise: 3, specular: 0 }],
    sky: { ambient: 2 },
  })
  const colors = Array.from({ length: 400 }, (_, step) => at(0.1 * (step % 20) - 1, 0.005 * step - 1))
  for (const [red, , blue] of colors) expect([red + blue]).toEqual(near([1], 0.03))
  expect(Math.max(...colors.map(([red]) => red))).toBeGreaterThan(0.95)
  expect(Math.max(...colors.map(([, , blue]) => blue))).toBeGreaterThan(0.95)
})
