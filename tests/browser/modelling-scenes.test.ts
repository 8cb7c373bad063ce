// The modelling nodes in whole scenes: moving, in crowds, scaled, picked, and with wrong input.
import { parseScene, wave } from 'raymarch-kit/scene'
import { Picker, RaymarchMaterial, ValueError } from 'raymarch-kit/three'
import { expect, onTestFinished, test } from 'vitest'
import { drawConverged, drawScene, plainly, strays } from '../support/compare.ts'
import { dice } from '../support/random.ts'
import { onFloor, scatter } from '../support/random-scene.ts'
import { difference, draw, pixelAt, renderer } from '../support/stage.ts'

const SIZE = { width: 80, height: 48 }
const ball = (radius, color) => ({ type: 'sphere', radius, color })
const zigzag = (count, lift = 0) =>
  Array.from({ length: count }, (_, index) => [index / (count - 1) - 0.5, (index % 2) * 0.3 + lift * index, 0])

function materialOf(scene) {
  const material = new RaymarchMaterial(scene)
  material.onError = (error) => expect.fail(error.message)
  onTestFinished(() => material.dispose())
  return material
}
const levelsApart = (a, b) => a.pixels.reduce((most, level, at) => Math.max(most, Math.abs(level - b.pixels[at])), 0)

/** One of each, with numbers that follow the time. The tube gains points as it goes. */
const MOVING = [
  { type: 'tube', radius: 0.1, points: ({ time }) => zigzag(3 + Math.floor(9 * time), 0.02 * time) },
  {
    type: 'morph',
    at: wave({ from: 0, to: 2, period: 2.4 }),
    children: [ball(0.4, 'red'), { type: 'torus', radius: 0.4, tube: 0.1 }, ball(0.25, 'blue')],
  },
  {
    type: 'radial',
    count: ({ time }) => 3 + Math.floor(6 * time),
    children: [
      {
        type: 'prism',
        sides: 5,
        radius: 0.2,
        inner: ({ time }) => 0.08 + 0.08 * time,
        height: 0.3,
        position: [0.35, 0, 0],
      },
    ],
  },
  {
    type: 'union',
    join: 'stairs',
    blend: 0.15,
    children: [
      { type: 'inflate', by: ({ time }) => 0.1 * time, children: [{ type: 'box', size: [0.7, 0.1, 0.7] }] },
      { type: 'stretch', by: ({ time }) => [0, time / 2, 0], children: [ball(0.15, 'gold')] },
    ],
  },
]

test.for([
  [
    'under an uneven scale that starts at 0',
    () => {
      const children = MOVING.map((node, index) => ({ ...node, position: [1.2 * index - 1.8, 0.5, 0] }))
      return [{ type: 'union', color: 'teal', scale: ({ time }) => [time, 1.5 * time, 0.7 * time], children }]
    },
  ],
  [
    'in a crowd',
    () => {
      let index = 0
      return [
        {
          type: 'union',
          join: 'chamfer',
          blend: 0.05,
          children: scatter(dice(1), 14, () => (index++ < 6 ? MOVING[index % 2] : ball(0.5))),
        },
      ]
    },
  ],
])('moving %s, they keep their shader, leave nothing behind, and match the plain march', ([, shapes]) => {
  const [scene, frame] = [onFloor(shapes()), { ...SIZE, time: 0.9 }]
  const material = materialOf(scene)
  const first = draw(material, { ...SIZE, time: 0 })
  const { traceShader } = material
  const last = [0.3, 0.6, 0.85, 0.9].map((time) => draw(material, { ...SIZE, time })).at(-1)
  expect(material.traceShader).toBe(traceShader)
  expect(difference(first, last)).toBeGreaterThan(3)
  expect(levelsApart(last, drawScene(scene, frame))).toBeLessThanOrEqual(2)

  const [converged, plain] = [drawConverged(scene, frame), drawScene(plainly(scene), frame)]
  expect.soft(difference(last, converged), 'error').toBeLessThan(1.05 * difference(plain, converged))
  expect.soft(strays(last, converged), 'stray').toBeLessThan(strays(plain, converged) + 0.05)
})

test("new plain values for a tube's points and a morph's `at` take no new shader", () => {
  const sceneWith = (points, at) =>
    onFloor([
      { type: 'tube', points, position: [-1, 0.6, 0] },
      { type: 'morph', at, position: [1, 0.6, 0], children: [ball(0.3), { type: 'box' }, ball(0.6)] },
    ])
  const material = materialOf(sceneWith(zigzag(3), 0))
  draw(material, SIZE)
  const { traceShader } = material
  // The second curve has as many pieces as the first, and the same box.
  for (const scene of [
    sceneWith(zigzag(4), 1.5),
    sceneWith(
      zigzag(4).map(([x, y]) => [-x, y, 0]),
      1.5,
    ),
    sceneWith(zigzag(40), 2),
  ]) {
    material.scene = scene
    expect(levelsApart(draw(material, SIZE), drawScene(scene, SIZE))).toBeLessThanOrEqual(2)
    expect(material.traceShader).toBe(traceShader)
  }
})

test("a morph mixes its children's colours, and a pick finds the child that it is more like", async () => {
  const children = ['red', 'blue', 'lime'].map((color) => ({ ...ball(0.8, color), emission: color, specular: 0 }))
  const material = materialOf({
    shapes: [{ type: 'morph', at: ({ time }) => time, children }],
    lights: [],
    sky: { ambient: 0 },
    camera: { position: [0, 0, 4], target: [0, 0, 0] },
  })
  material.picker = new Picker()
  const middleAt = (time) => pixelAt(draw(material, { ...SIZE, time }), 40, 24).slice(0, 3)
  // Half of the light is level 188.
  expect([0, 0.5, 1, 2].map(middleAt)).toEqual(
    [
      [255, 0, 0],
      [188, 0, 188],
      [0, 0, 255],
      [0, 255, 0],
    ].map((levels) => levels.map((level) => expect.closeTo(level, -0.6))),
  )
  for (const [time, child] of [
    [0.3, 0],
    [0.7, 1],
    [1.9, 2],
  ]) {
    middleAt(time)
    const hit = await material.pick(renderer, [0, 0])
    expect(hit.node).toBe(children[child])
    expect(hit.point.z).toBeCloseTo(0.8, 1)
  }
})

test.each([
  [{ type: 'tube', points: [[0, 0, 0]] }, 'shapes[0].points', '2 to 256'],
  [{ type: 'tube', points: zigzag(257) }, 'shapes[0].points', '2 to 256'],
  [
    {
      type: 'tube',
      points: [
        [0, 0, 0],
        [1, 0],
      ],
    },
    'shapes[0].points[1]',
    'three numbers',
  ],
  [{ type: 'tube', points: zigzag(3), radius: [0.1, 0.2] }, 'shapes[0].radius', 'each of the 3 points'],
  [{ type: 'tube', radius: -1 }, 'shapes[0].radius', 'at least 0'],
  [{ type: 'morph' }, 'shapes[0].children', 'at least one'],
  [{ type: 'morph', children: [false, { type: 'union' }] }, 'shapes[0].children', 'at least one'],
  [{ type: 'prism', sides: 2 }, 'shapes[0].sides', 'from 3'],
  [{ type: 'radial', count: 2.5, children: [ball(1)] }, 'shapes[0].count', 'whole number'],
  [{ type: 'radial', count: 600, children: [ball(1)] }, 'shapes[0].count', '512 copies overlap'],
  [{ type: 'stretch', by: [-1, 0, 0], children: [ball(1)] }, 'shapes[0].by', 'at least 0'],
  [{ type: 'union', join: 'round', children: [ball(1)] }, 'shapes[0].join', '"chamfer"'],
])('wrong node %#: an error at $1', (node, path, cause) => {
  const open = () => parseScene({ version: 1, shapes: [node] })
  expect(open).toThrow(ValueError)
  expect(open).toThrow(`${path}: `)
  expect(open).toThrow(cause)
})
