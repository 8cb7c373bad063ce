import { checkScene, contextWithoutCss, FIRST_FRAME } from '@raymarch-kit/scene'
import { expect, test } from 'vitest'
import { dice } from '../../../tests/support/random.ts'
import { randomNode, scatter, SHAPES } from '../../../tests/support/random-scene.ts'
import { compile } from './index.ts'

const compiled = (shapes) => compile(checkScene({ shapes }, contextWithoutCss(FIRST_FRAME)), { bakes: true })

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
  for (const shapes of [[leaf, leaf], Array(3000).fill({ type: 'sphere' })]) {
    const { records, width } = compiled(shapes).values.crowd
    expect(Math.max(width, records.length / 4 / width)).toBeLessThanOrEqual(2048)
  }
})
