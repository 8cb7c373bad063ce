// Whatever a scene holds, the material draws a picture or says what is wrong. It never throws, and never draws NaN.
import { Quad } from '@raymarch-kit/gpu'
import { RaymarchMaterial, ValueError } from 'raymarch-kit/three'
import { FloatType, WebGLRenderTarget } from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { dice } from '../support/random.ts'
import { renderer } from '../support/stage.ts'

const SIZE = { width: 24, height: 16 }
const WRONG = [NaN, Infinity, -Infinity, 1e30, '', 'x', null, true, [], [1], {}, () => undefined, Symbol('s'), 1n]
const EXTREME = [0, -0, -1, 1e-30, 1e-7, 1e3, 1e6, -1e6]

// Levels on a screen would hide NaN.
const target = new WebGLRenderTarget(SIZE.width, SIZE.height, { type: FloatType, depthBuffer: false })
const quad = new Quad()
const ball = { type: 'sphere', position: [0, 0.6, 0] }
const nest = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, ball)

/** Returns a function that shows a scene on one material, and gives its light and the errors that it raised. */
function watch() {
  const material = new RaymarchMaterial()
  onTestFinished(() => material.dispose())
  return (scene) => {
    const errors = []
    material.onError = (error) => errors.push(error)
    material.scene = scene
    const light = new Float32Array(4 * SIZE.width * SIZE.height)
    quad.draw(renderer, material, target)
    renderer.readRenderTargetPixels(target, 0, 0, SIZE.width, SIZE.height, light)
    return { light, errors, error: material.error }
  }
}

const isPicture = (light) => light.every((level, at) => (at % 4 === 3 ? level === 1 : Number.isFinite(level)))

/** Every number is given, so that changing one changes no shader. */
const busyScene = (extras) => {
  const placed = (x, node) => ({ position: [x, 0.6, 0], rotation: [0.1, 0.2, 0.3], scale: [1, 0.9, 1], ...node })
  const carved = [
    { type: 'box', size: [1, 1, 1], round: 0.1 },
    { type: 'sphere', radius: 0.6 },
  ]
  const blended = [
    { type: 'cone', radius: 0.4, height: 1 },
    { type: 'ellipsoid', radii: [0.5, 0.2, 0.3] },
  ]
  const ring = { type: 'torus', radius: 0.4, tube: 0.15 }
  const rod = { type: 'capsule', radius: 0.1, height: 0.5 }
  return {
    shapes: [
      { type: 'plane', color: [0.5, 0.5, 0.5], checker: [0.2, 0.2, 0.2], shininess: 20, specular: 0.3 },
      placed(-1.2, { type: 'subtract', blend: 0.1, children: carved }),
      placed(0, { type: 'union', blend: 0.3, children: blended }),
      placed(1.2, { type: 'twist', rate: 1, children: [ring] }),
      { type: 'repeat', spacing: [1, 0, 0], count: [3, 0, 0], position: [0, 0.4, 1], children: [rod] },
      ...Array.from({ length: extras }, (_, index) => ({
        type: 'sphere',
        radius: 0.2,
        position: [index / 4 - 2, 1.5, 0],
      })),
    ],
    camera: { position: [1, 2, 5], target: [0, 0.6, 0], fov: 40 },
    lights: [{ type: 'point', position: [2, 4, 2], range: 30, intensity: 1, shadow: 8 }],
    fog: { density: 0.004 },
    maxSteps: 100,
    far: 50,
    exposure: 1,
  }
}

/** Each number in `value`, as its holder, its key and its path. */
const numbersIn = (value, path = '') =>
  Object.entries(value).flatMap(([key, item]) => {
    const here = Array.isArray(value) ? `${path}[${key}]` : `${path}${path && '.'}${key}`
    return typeof item === 'number'
      ? [{ holder: value, key, path: here }]
      : typeof item === 'object'
        ? numbersIn(item, here)
        : []
  })

test.each([
  ['a few shapes', 0, 600],
  ['a crowd', 14, 60],
])('a hostile number among %s gives a picture, or an error with its path and the last picture', (_, extras, seeds) => {
  const show = watch()
  let last = show(busyScene(extras)).light
  expect(new Set(last).size).toBeGreaterThan(100)
  const outcomes = { drawn: 0, refused: 0 }
  for (let seed = 0; seed < seeds; seed++) {
    const { pick, chance } = dice(seed)
    const scene = busyScene(extras)
    const { holder, key, path } = pick(numbersIn(scene))
    holder[key] = pick(chance(0.25) ? WRONG : EXTREME)
    const { light, error } = show(scene)
    outcomes[error ? 'refused' : 'drawn']++
    // These two come of several fields together, and name only one of them.
    const isNamed =
      [path, path.replace(/\[\d\]$/, '')].includes(error?.path) ||
      /copies overlap|scales that multiply/.test(error?.message)
    const isClear = error instanceof ValueError && isNamed && light.every((level, at) => level === last[at])
    expect(error ? isClear : isPicture(light), `seed ${seed}, ${path} = ${String(holder[key])}: ${error}`).toBe(true)
    last = light
  }
  expect(Math.min(outcomes.drawn, outcomes.refused)).toBeGreaterThan(seeds / 5)
  expect(renderer.getContext().getError()).toBe(0)
})

describe('a scene of a hostile build', () => {
  const cycle = { type: 'union', children: [ball] }
  cycle.children.push(cycle)
  const unlike = (index) => ({ type: 'glsl', code: `float map(vec3 p) { return length(p) - ${index}.0; }` })
  const refused = [
    [{ shapes: [cycle] }, 'a cycle'],
    [{ shapes: Array(100_000).fill(ball) }, 'more than 10000 shapes'],
    [{ shapes: [nest(1000, (child) => ({ type: 'union', children: [child] }))] }, 'more than 32 levels'],
    [{ shapes: [nest(30, (child) => ({ type: 'union', children: [child, child] }))] }, 'more than 10000 shapes'],
    [{ shapes: Array(100_000).fill({ type: 'union' }) }, 'more than 40000 nodes'],
    [{ shapes: Array.from({ length: 300 }, (_, index) => unlike(index)) }, 'need code of their own'],
    [{ shapes: [], lights: Array(100_000).fill({ type: 'point' }) }, 'at most 8 lights'],
    [{ shapes: [{ type: 'glsl', code: ' '.repeat(1e6) }] }, 'at most 200000 characters'],
    [{ shapes: [{ type: 'glsl', code: 'float map(vec3 p) { return q; }' }] }, 'shapes[0].code, line 1'],
    [{ shapes: [{ ...ball, radius: () => ball.missing.field }] }, "reading 'field'"],
    [{ shapes: [nest(32, (child) => ({ type: 'union', scale: 1e6, children: [child] }))] }, 'scale'],
    [
      {
        shapes: [
          {
            type: 'glsl',
            code: 'uniform vec3 at; float map(vec3 p) { return distance(p, at) - 1.0; }',
            uniforms: { at: 1 },
          },
        ],
      },
      'shapes[0].uniforms.at',
    ],
    [{ shapes: ball }, 'shapes: expected a list'],
    ['orbit', 'scene: expected an object'],
  ]

  test('is refused once, and the last picture stays', () => {
    const show = watch()
    const good = show({ shapes: [ball] })
    for (const [scene, message] of refused) {
      const { light, errors } = show(scene)
      expect.soft(errors.map(String)).toEqual([expect.stringContaining(message)])
      expect.soft(light, `after ${errors[0]}`).toEqual(good.light)
    }
  })

  test.each([
    ['10,000 shapes in one place', Array(10_000).fill(ball)],
    ['32 levels', [nest(32, (child, _, level) => ({ type: level % 2 ? 'mirror' : 'union', children: [child] }))]],
    [
      'a name that is code',
      [
        { ...ball, name: '*/ } __ 1\n#error é' },
        { type: 'box', name: 'main' },
      ],
    ],
  ])('is drawn with %s', (_, shapes) => {
    const { light, errors } = watch()({ shapes, sky: 'black' })
    expect(errors).toEqual([])
    expect(isPicture(light)).toBe(true)
    expect(new Set(light).size).toBeGreaterThan(20)
  })
})
