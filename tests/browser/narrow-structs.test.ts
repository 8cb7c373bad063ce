// Many Adreno drivers keep a struct's members in 16 bits, whatever their precision (KhronosGroup/WebGL#3351).
import { forest, orbit } from 'raymarch-kit/presets'
import { RaymarchMaterial, Shadow2DMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BAKED, loaded } from '../support/baked.ts'
import { strays } from '../support/compare.ts'
import { exactDiscs } from '../support/exact-shadows.ts'
import { dice } from '../support/random.ts'
import { scatter } from '../support/random-scene.ts'
import { difference, draw, renderer } from '../support/stage.ts'

// Scaling up by 2^112 overflows where a half float would, and the mask keeps its ten bits.
const NARROW = [
  ...['float', 'vec2', 'vec3', 'vec4'].map(
    (type) =>
      `${type} narrow(${type} x) { return intBitsToFloat(floatBitsToInt(x * ${2 ** 112}) + 4096 & ~8191) * ${2 ** -112}; }`,
  ),
  'mat2x3 narrow(mat2x3 x) { return mat2x3(narrow(x[0]), narrow(x[1])); }',
  ...['int', 'ivec2'].map((type) => `${type} narrow(${type} x) { return x << 16 >> 16; }`),
].join('\n')

/** Rounds every read of a struct's member. */
function narrowed(source) {
  const bodies = source.match(/\bstruct \w+ \{[^}]*/g)?.join('')
  if (!bodies) return source
  const members = [...bodies.matchAll(/\b(?:float|u?int|[iu]?vec\d) (\w+)/g)].map(([, name]) => name)
  const read = new RegExp(`\\b(?:\\w+\\.)+(?:${members.join('|')})\\b(?![\\w.]* [-+*/|&]?= )`, 'g')
  return source.replace(read, 'narrow($&)').replace('precision highp int;', `$&${NARROW}`)
}

const SIZE = { width: 960, height: 540, time: 1 }
const floor = { type: 'plane' }
const ball = (fields) => ({ type: 'sphere', color: 'red', ...fields })
const marched = (scene) => () => new RaymarchMaterial(scene)
const { drawing } = exactDiscs(960, 540, [[400, 250, 40]])
const lights = Array.from({ length: 16 }, (_, index) => ({ position: [900.3 - 57 * index, 120.3], color: '#555' }))

/** Far from the origin, where a half float's steps are wider than a pixel. */
const painted = {
  camera: { position: [40, 1, 4], target: [40, 0, 0] },
  shapes: [
    {
      type: 'paint',
      position: [40, 0, 0],
      children: [
        { ...BAKED.lathe, scale: 1.6, motif: 'checker', blendColor: 'white' },
        ball({
          position: [0.3, 0.2, 0.6],
          map: 'data:image/svg+xml,<svg viewBox="0 0 2 2"><path d="M0 0H1V1Z"/></svg>',
        }),
      ],
    },
  ],
}

async function pictureOf(material) {
  await loaded(material)
  const picture = draw(material, SIZE)
  expect(material.error).toBeUndefined()
  material.dispose()
  return picture
}

test.each([
  ['the orbit', marched(orbit())],
  ['the forest', marched(forest())],
  ['a crowd', marched({ shapes: [floor, ...scatter(dice(1), 64, () => ball({ radius: 0.15 }))] })],
  ['glass', marched({ shapes: [floor, ball({ position: [0, 0.6, 0], glass: 1 })] })],
  ['a painted lathe', marched(painted)],
  ['a 2D shadow', () => new Shadow2DMaterial({ source: drawing, lights, hardness: 50 })],
])('%s looks the same with 16-bit structs', async (_name, create) => {
  const expected = await pictureOf(create())
  const gl = renderer.getContext()
  const shaderSource = gl.shaderSource.bind(gl)
  const spy = vi
    .spyOn(gl, 'shaderSource')
    .mockImplementation((shader, source) => shaderSource(shader, narrowed(source)))
  onTestFinished(() => spy.mockRestore())
  const seen = await pictureOf(create())
  expect(spy.mock.calls.some(([, source]) => narrowed(source) !== source)).toBe(true)
  expect(difference(seen, expected)).toBeLessThan(1)
  expect(strays(seen, expected)).toBeLessThan(0.05)
})
