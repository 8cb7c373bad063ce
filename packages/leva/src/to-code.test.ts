import { BoxGeometry, Color, Euler, Texture, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { toCode } from './to-code.ts'

// oxlint-disable-next-line typescript/no-implied-eval -- the test is that the code runs
const run = (code) => new Function(`return ${code}`)()

test('writes numbers in full', () => {
  expect(toCode({ blend: 0.42, fog: 0.0071234567, unset: undefined })).toBe('{ blend: 0.42, fog: 0.0071234567 }')
})

test.each([
  "it's",
  '"quoted"',
  'back\\',
  '\\"',
  "\\'",
  'two\nlines',
  '${alert(1)}`',
  "'); alert(1); ('",
  '__proto__',
  '*/ \u2028',
])('%j stays text', (text) => {
  expect(run(toCode({ [text]: [text] }))).toEqual({ [text]: [text] })
})

test("writes three's values as lists, and breaks long lines", () => {
  const node = { color: new Color(0.1, 0.2, 0.3), position: new Vector3(1, 2, 3), rotation: new Euler(0, 1, 0) }
  const code = toCode({ shapes: [node, node, false] })
  const plain = { color: [0.1, 0.2, 0.3], position: [1, 2, 3], rotation: [0, 1, 0] }
  expect(run(code)).toEqual({ shapes: [plain, plain, false] })
  expect(code.split('\n')).toHaveLength(7)
})

test('a function runs as it did', () => {
  expect(run(toCode({ radius: ({ time }) => 2 * time })).radius({ time: 4 })).toBe(8)
})

test('a method runs as it did, whatever its name', () => {
  const node = {
    radius({ time }) {
      const { sin, PI } = Math
      return [1, 2].reduce((sum, step) => sum + sin(step * time * PI), 0)
    },
    'odd name'({ time }) {
      return time
    },
  }
  const copy = run(toCode(node))
  expect([copy.radius({ time: 0.3 }), copy['odd name']({ time: 5 })]).toEqual([node.radius({ time: 0.3 }), 5])
})

test('a function that needs what is around it gives way to its first value, and stays as a comment', () => {
  const [length, speed] = [3, 2]
  const node = {
    size: ({ time }) => length + time * speed /* a comment */,
    round: ({ time }, start = length) => start + time,
    own: 7,
    scale() {
      return this.own
    },
    position: ((x) => [x, 0, 0]).bind(null, 4),
    color: { get: () => 'red' },
  }
  const code = toCode(node)
  expect(run(code)).toEqual({ size: 3, round: 3, own: 7, position: [4, 0, 0], color: 'red' })
  expect(code).toMatch(/needs length, speed: .*time \* speed/)
  expect(code).toMatch(/left out: scale, a function that needs this/)
})

test('a texture is left out, and so is a shape that is made from a geometry', () => {
  const loop = { type: 'union', children: [] }
  loop.children.push(loop)
  const code = toCode({
    environment: new Texture(),
    shapes: [
      { type: 'model', geometry: new BoxGeometry() },
      { type: 'glsl', uniforms: { picture: new Texture() } },
      loop,
    ],
  })
  expect(run(code)).toStrictEqual({
    shapes: [undefined, { type: 'glsl', uniforms: {} }, { type: 'union', children: [undefined] }],
  })
  expect(code).toMatch(
    /a shape made from a geometry[^]*left out: picture, a texture[^]*a cycle[^]*environment, a texture/,
  )
})
