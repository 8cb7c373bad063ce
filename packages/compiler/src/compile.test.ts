import { checkScene, contextWithoutCss, FIRST_FRAME, NODES } from '@raymarch-kit/scene'
import { expect, test } from 'vitest'
import { dice } from '../../../tests/support/random.ts'
import { randomNode, randomScene, scatter, SHAPES } from '../../../tests/support/random-scene.ts'
import { ProgramValues, readConstants } from '../../raymarch/src/ProgramValues.ts'
import { buildProgram, generateShaders, structureKey, provideCompilerModules } from './index.ts'

provideCompilerModules()

const built = (shapes) => buildProgram(checkScene({ shapes }, contextWithoutCss(FIRST_FRAME)))

function compiled(shapes) {
  const { program, bindings } = built(shapes)
  const constants = readConstants(bindings)
  return { ...generateShaders(program, { constants }), values: new ProgramValues(program, bindings, constants) }
}

test("a crowd's shader depends on its kinds of shape, and not on how many there are or their order", () => {
  const crowd = (seed, count) => {
    const random = dice(seed)
    return compiled(scatter(random, count, () => SHAPES[random.pick(['sphere', 'torus', 'cone'])](random))).traceShader
  }
  expect(crowd(1, 30)).toBe(crowd(2, 2000))
})

test('a deep chain of blends is unrolled, and the same shapes side by side are a crowd', () => {
  const balls = Array(33).fill({ type: 'sphere' })
  const chain = balls.reduce((inner, ball) => ({ type: 'union', blend: 0.1, children: [inner, ball] }))
  expect([[chain], balls].map((shapes) => Boolean(compiled(shapes).values.crowd))).toEqual([false, true])
})

test('a shader holds only the blocks that its scene uses', () => {
  const { traceShader } = compiled([{ type: 'torus' }])
  expect(traceShader).toContain('float rmTorus(')
  expect(traceShader).not.toMatch(/rmBox\(|rmRecords|rmTwist/)
})

test('a function is named after its node, with nothing but letters and digits of that name', () => {
  const { traceShader } = compiled([
    { type: 'sphere', name: 'moon' },
    { type: 'box', name: '*/ x() {}\n#error' },
  ])
  expect(traceShader).toContain('float rmMoon_0(vec3 p)')
  expect(traceShader).not.toContain('#error')
})

test('too many shapes that each need their own code are refused', () => {
  const random = dice(1)
  const shapes = Array.from({ length: 400 }, () => ({
    type: 'intersect',
    children: [randomNode(random, 2, false), randomNode(random, 1, false)],
  }))
  expect(() => compiled(shapes)).toThrow('shapes: more than 256 shapes need code of their own')
})

test("a crowd's records fit the 2,048 texels a side that WebGL2 promises", () => {
  const part = (index) => ({ type: 'box', rotation: [1, 2, index], scale: [1, 2, 3], color: [0, 0, index / 12] })
  const leaf = { type: 'intersect', children: Array.from({ length: 12 }, (_, index) => part(index)) }
  for (const shapes of [[leaf, leaf], Array(10_000).fill({ type: 'sphere' })]) {
    const { records, width } = compiled(shapes).values.crowd
    expect(Math.max(width, records.length / 4 / width)).toBeLessThanOrEqual(2048)
  }
})

test('a crowd whose records cannot fit is refused, by its largest leaf', () => {
  const placed = (node) => ({ ...node, position: [0, 1, 0], rotation: [1, 2, 3], scale: [1, 1, 1] })
  const part = Array.from({ length: 8 }).reduce((child) => placed({ type: 'shell', children: [child] }), {
    type: 'box',
  })
  const large = { type: 'intersect', children: Array(12).fill(part) }
  const balls = (count) => Array(count).fill({ type: 'sphere' })
  expect(compiled([...balls(100), large]).values.crowd.width).toBeLessThanOrEqual(2048)
  expect(() => compiled([...balls(9000), large])).toThrow('shapes[9000]: holds too many values for a crowd of 9001')
})

test('too many crowds are refused', () => {
  const twisted = { type: 'twist', children: Array(20).fill({ type: 'sphere' }) }
  expect(() => compiled(Array(500).fill(twisted))).toThrow('shapes: more than 256 shapes need code of their own')
})

test('a program is plain data: it gives the same shaders after a trip through JSON', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = dice(seed)
    const { program } = built([...randomScene(seed).shapes, ...scatter(random, 14, () => randomNode(random, 1, false))])
    expect(generateShaders(JSON.parse(JSON.stringify(program)))).toEqual(generateShaders(program))
  }
})

test('the structure key follows types, given fields and words, and not numbers, functions or names', () => {
  const keyOf = (fields, child = { type: 'sphere', radius: 1 }) =>
    structureKey(built([{ type: 'displace', position: [0, 0, 0], ...fields, children: [child] }]).program)
  const alike = [{ position: [1, 2, 3] }, { position: () => [1, 2, 3] }, { name: 'moon' }].map((each) => keyOf(each))
  expect(new Set([keyOf({}), ...alike]).size).toBe(1)
  const unlike = [
    keyOf({}),
    keyOf({ pattern: 'noise' }),
    keyOf({ scale: 1 }),
    keyOf({}, { type: 'octahedron', radius: 1 }),
  ]
  expect(new Set(unlike).size).toBe(4)
})

test.each([
  ['float map(vec3 p) { return p.y - uTime; }', true],
  ['uniform float uTime; float map(vec3 p) { return p.y - uTime; }', true],
  ['uniform float uTime;\nfloat map(vec3 p) { return p.y; } // uTime', false],
])('whether %j reads the time: %s', (code, readsTime) => {
  expect(built([{ type: 'glsl', code, position: ({ time }) => [time, 0, 0] }]).program.readsTime).toBe(readsTime)
})

/** A plane and a cloud are in no group, and the others need something to load. */
const LEFT_OUT = ['plane', 'cloud', 'extrude', 'lathe', 'model']

test.each(Object.keys(NODES).filter((type) => NODES[type].role !== 'boolean' && !LEFT_OUT.includes(type)))(
  'a step is shortened for %s just if its field is steep',
  (type) => {
    const code = 'float map(vec3 p) { return p.y; }'
    const fields = NODES[type].role === 'modifier' ? { children: [{ type: 'box' }] } : {}
    const node = type === 'glsl' ? { type, code, stepFactor: 0.5 } : { type, ...fields }
    const isSteep = checkScene({ shapes: [node] }, contextWithoutCss(FIRST_FRAME)).root.extent.lipschitz > 1
    expect(built([node]).program.groups[0].stepFactor !== undefined).toBe(isSteep)
  },
)
