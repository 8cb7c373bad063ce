// These run with no DOM, as on a server.
import { lava } from 'raymarch-kit/presets'
import { parseScene, stringifyScene, ValueError, wave } from 'raymarch-kit/scene'
import { BoxGeometry, Color, Euler, Texture, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import storedLight from '../../../../tests/files/format-1-light.json?raw'
import stored from '../../../../tests/files/format-1.json?raw'
import { movingScene } from '../../../../tests/support/random-motion.ts'
import { numbersOf } from '../../../../tests/support/scene-numbers.ts'

const FRAME = { time: 2.7, pointer: [0.3, -0.5], scroll: 0.4 }
const BALL = `{
  "version": 1,
  "shapes": [
    { "type": "sphere", "name": "é\u00a0// 🌕", "radius": 0.5 }
  ]
}
`
const withNode = (fields) => ({ shapes: [{ type: 'box' }, { type: 'sphere', ...fields }] })

function errorOf(attempt) {
  try {
    attempt()
  } catch (error) {
    return error
  }
}

/** The same data, with every object's fields in the opposite order. */
const reversed = (data) =>
  JSON.parse(JSON.stringify(data), (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part,
  )

describe('a round trip', () => {
  test('gives the same text and the same numbers, for seeded scenes', () => {
    for (let seed = 1; seed <= 60; seed++) {
      const scene = movingScene(seed)
      const text = stringifyScene(scene)
      expect(stringifyScene(parseScene(text)), `seed ${seed}`).toBe(text)
      expect(stringifyScene(reversed(scene)), `seed ${seed}`).toBe(text)
      expect(JSON.parse(text), `seed ${seed}`).toEqual({ version: 1, ...scene })
      expect(numbersOf(parseScene(text), FRAME), `seed ${seed}`).toEqual(numbersOf(scene, FRAME))
    }
  })

  test('keeps odd text, every digit, and the places of items that were left out', () => {
    const name = '"\\\n\t</script>\u2028\ud800'
    const scene = {
      $schema: './s.json',
      shapes: [false, undefined, { type: 'sphere', name, radius: 0.1 + 0.2, position: [1e-300, -0, 1] }],
    }
    expect(parseScene(stringifyScene(scene))).toEqual({
      ...scene,
      version: 1,
      shapes: [false, null, { ...scene.shapes[2], position: [1e-300, 0, 1] }],
    })
  })

  test("turns three's values into lists that mean the same", () => {
    const scene = withNode({
      color: new Color('teal'),
      position: new Vector3(1, 2, 3),
      rotation: new Euler(0.1, 0.2, 0.3),
      scale: new Float32Array([1, 2, 0.1]),
    })
    expect(numbersOf(parseScene(stringifyScene(scene)))).toEqual(numbersOf(scene))
  })
})

test('a file is laid out for people', () => {
  const ball = { position: [0, wave({ to: 2, from: 1 }), 0], type: 'sphere' }
  expect(stringifyScene({ shapes: [{ children: [ball], blend: 0.3, type: 'union' }], fog: { density: 0 } })).toBe(`{
  "version": 1,
  "fog": { "density": 0 },
  "shapes": [
    {
      "type": "union",
      "blend": 0.3,
      "children": [
        { "type": "sphere", "position": [0, { "motion": "wave", "from": 1, "to": 2 }, 0] }
      ]
    }
  ]
}
`)
})

test.each([
  [{ radius: () => 1 }, "shapes[1].radius: a file can't hold a function; use a motion in its place"],
  [{ position: [0, wave({ from: 0, to: () => 1 }), 0] }, "shapes[1].position[1].to: a file can't hold a function"],
  [{ radius: { get: () => 1 } }, "shapes[1].radius: a file can't hold a value with a get()"],
  [{ map: new Texture() }, "shapes[1].map: a file can't hold a texture; use an image's URL in its place"],
  [{ anchor: { current: null } }, "shapes[1].anchor: a file can't hold a ref; use a CSS selector in its place"],
  [{ type: 'model', geometry: new BoxGeometry() }, "shapes[1].geometry: a file can't hold a geometry"],
  [{ name: new Date() }, "shapes[1].name: a file can't hold a Date"],
  [{ radius: NaN }, 'shapes[1].radius: expected a finite number, got NaN'],
  [{ radius: -1 }, 'shapes[1].radius: expected a number above 0, got -1'],
])('neither writing nor opening drops %o', (fields, message) => {
  for (const convert of [stringifyScene, parseScene]) {
    const error = errorOf(() => convert(withNode(fields)))
    expect(error).toBeInstanceOf(ValueError)
    expect(error.message).toContain(message)
    expect(error.path).toBe(message.split(':')[0])
  }
})

test("a preset's wrong knob is named, and its fallback isn't written", () => {
  expect(() => stringifyScene(lava({ sise: 1 }))).toThrow(/^lava\.sise: unknown field/)
})

test('an object is copied, and left as it was', () => {
  const scene = withNode({ position: [1, 2, 3] })
  parseScene(scene).shapes[1].position[0] = 9
  expect(scene).toEqual(withNode({ position: [1, 2, 3] }))
})

test.each(
  Object.entries({
    'a byte order mark': `\ufeff${BALL}`,
    CRLF: BALL.replaceAll('\n', '\r\n'),
    'CR, and comments': `// A ball.\n${BALL.replace('"radius"', '/* "half" */ "radius"')}// The end`.replaceAll(
      '\n',
      '\r',
    ),
    'trailing commas': BALL.replace('0.5 }', '0.5, },').replace(']', '],'),
    'no-break spaces': BALL.replaceAll('  ', '\u00a0\u00a0').replace(': 0.5', ':\u00a00.5'),
    'no version': BALL.replace('"version": 1,', ''),
    bytes: new TextEncoder().encode(`\ufeff${BALL}`),
  }),
)('a file with %s opens', (_, file) => {
  expect(parseScene(file)).toStrictEqual(JSON.parse(BALL))
})

test.each([
  [BALL.replace('1,', '1'), 'line 3, column 3: expected a comma, got "shapes"'],
  [`\ufeff${BALL.replace('1,', '1').replaceAll('\n', '\r\n')}`, 'line 3, column 3: expected a comma, got "shapes"'],
  [
    BALL.replace('"version"', 'version'),
    'line 2, column 3: expected JSON, in which names and text stand in double quotes',
  ],
  [BALL.replace('"sphere"', '“sphere”'), 'line 4, column 15: expected JSON'],
  [BALL.replace('"radius"', '"type"'), 'line 4, column 44: "type" is given twice'],
  [BALL.slice(0, -3), 'line 5, column 4: expected a closing }, got the end of the file'],
  [BALL + BALL, 'line 7, column 1: expected the end of the file, got "{"'],
  ['', 'line 1, column 1: expected a value, got the end of the file'],
])('broken JSON gives its line and column (%#)', (text, message) => {
  const error = errorOf(() => parseScene(text))
  expect(error).toBeInstanceOf(SyntaxError)
  expect(error.message).toContain(message)
  expect(message).toContain(`line ${error.line}, column ${error.column}:`)
})

test('a wrong value in text gives its path, line and column', () => {
  expect(errorOf(() => parseScene(BALL.replace('0.5', '-1')))).toMatchObject({
    message: 'shapes[0].radius: expected a number above 0, got -1 (line 4, column 44)',
    path: 'shapes[0].radius',
    line: 4,
    column: 44,
  })
  expect(() => parseScene('[]')).toThrow('scene: expected an object, got [] (line 1, column 1)')
})

test('a later version is refused by its number, whatever else it holds', () => {
  expect(() => parseScene({ version: 2, layers: [], shapes: [{ type: 'cloudbank' }] })).toThrow(
    /^version: expected 1.*, got 2$/,
  )
})

test.each([
  ['{ "shapes": [], "__proto__": { "polluted": 1 } }', '__proto__'],
  ['{ "shapes": [{ "type": "box", "__proto__": { "size": 2 } }] }', 'shapes[0].__proto__'],
  ['{ "shapes": [{ "type": "glsl", "code": "", "uniforms": { "__proto__": 1 } }] }', 'shapes[0].uniforms.__proto__'],
  ['{ "shapes": [], "constructor": { "prototype": { "polluted": 1 } } }', 'constructor'],
])('%s has only a wrong field', (text, path) => {
  for (const file of [text, JSON.parse(text)]) expect(() => parseScene(file)).toThrow(`${path}: unknown field`)
  expect({}.polluted).toBeUndefined()
})

describe('limits', () => {
  test('of size', () => {
    const padded = (length) => BALL.replace('é\u00a0', 'a'.repeat(2 + length - BALL.length))
    expect(parseScene(padded(32_000_000)).shapes).toHaveLength(1)
    expect(() => parseScene(padded(32_000_001))).toThrow('at most 32000000 characters, and this has 32000001')
    expect(() => stringifyScene(withNode({ name: 'a'.repeat(32_000_000) }))).toThrow('at most 32000000 characters')
  })

  test('of depth, which the deepest scene is within', () => {
    expect(() => parseScene('['.repeat(1e6))).toThrow('line 1, column 129: nested more than 128')
    expect(() => parseScene(JSON.parse('['.repeat(200) + ']'.repeat(200)))).toThrow('nested more than 128')
    const radius = Array.from({ length: 15 }).reduce((value) => ({ motion: 'keys', keys: [[0, value]] }), 1)
    const deepest = Array.from({ length: 32 }).reduce((node) => ({ type: 'union', children: [node] }), {
      type: 'sphere',
      radius,
    })
    expect(parseScene(stringifyScene({ shapes: [deepest] })).shapes).toEqual([deepest])
  })

  test('of values, also where a small object stands for many', () => {
    expect(() => parseScene(`[${'0,'.repeat(1e6)}`)).toThrow('at most 1000000 values')
    const doubled = Array.from({ length: 40 }).reduce((list) => [list, list], [])
    expect(() => parseScene({ shapes: doubled })).toThrow('at most 1000000 values')
    const cycle = { type: 'union', children: [] }
    cycle.children.push(cycle)
    expect(() => stringifyScene({ shapes: [cycle] })).toThrow('shapes[0].children[0]: a cycle')
  })
})

// Never rewrite this file to make a test pass: users have files like it.
test('the stored file of format 1 opens, and means what it did', () => {
  const scene = parseScene(stored)
  expect(scene).toEqual(JSON.parse(stored))
  expect(parseScene(stringifyScene(scene))).toEqual(scene)
  const numbers = numbersOf(scene, { time: 1, pointer: [1, 0], scroll: 0.5 })
  const paths = ['shapes[0].radius', 'shapes[3].height', 'shapes[4].radius', 'shapes[12].phase']
  // A loop of 4 seconds stretches the wave's period from 3 to 4, and slows the phase from 2 radians a second to π / 2.
  expect(paths.map((path) => numbers[path][0])).toEqual(
    [0.25, 0.6, 0.22, Math.PI / 2].map((value) => expect.closeTo(value, 9)),
  )
})

test('so does the one with physical surfaces and a lens', () => {
  expect(parseScene(stringifyScene(parseScene(storedLight)))).toEqual(JSON.parse(storedLight))
})
