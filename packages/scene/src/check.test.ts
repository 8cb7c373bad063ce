import { describe, expect, test } from 'vitest'
import { dice } from '../../../tests/support/random.ts'
import { randomScene } from '../../../tests/support/random-scene.ts'
import { checkScene, FIRST_FRAME, loadAllNodes, ValueError } from './index.ts'

loadAllNodes()

const moment = (time = 0) => ({
  frame: { ...FIRST_FRAME, time },
  cssColor: (css) => (css === 'red' ? [1, 0, 0] : undefined),
})
const check = (scene) => checkScene(scene, moment())
const ball = { type: 'sphere' }
const nested = (levels) =>
  Array.from({ length: levels }).reduce((child) => ({ type: 'mirror', children: [child] }), ball)

describe('an error names its path and what is allowed', () => {
  const cycle = { type: 'union', children: [ball] }
  cycle.children.push(cycle)

  test.each([
    [
      { shapes: [ball, { type: 'union', children: [{ type: 'sphere', radius: NaN }] }] },
      'shapes[1].children[0].radius: expected a number above 0, got NaN',
    ],
    [{ shapes: [{ type: 'box', size: [1, 2] }] }, 'shapes[0].size: expected one or three numbers above 0, got [1, 2]'],
    [{ shapes: [{ type: 'sphere', radius: '1' }] }, 'shapes[0].radius: expected a number above 0, got "1"'],
    [
      { shapes: [{ type: 'sphere', position: [0, Infinity, 0] }] },
      'shapes[0].position: expected a size of at most 1000000',
    ],
    [{ shapes: [{ type: 'sphere', raduis: 1 }] }, 'shapes[0].raduis: unknown field; expected one of radius'],
    [{ shapes: [{ type: 'constructor' }] }, 'shapes[0].type: expected one of sphere'],
    [{ shapes: [], view: 'xray' }, 'view: expected "lit" or "rays"'],
    [
      { shapes: [], lights: [{ type: 'point', shadow: true }] },
      'lights[0].shadow: expected a number above 0 or "hard" or false, got true',
    ],
    [{ shapes: [], sky: 'mauvish' }, 'sky: expected a colour or "transparent", got "mauvish"'],
    [{ shapes: [], lights: Array(9).fill({ type: 'point' }) }, 'lights: expected at most 8 lights, got a list of 9'],
    [
      { shapes: [{ type: 'twist', rate: 1, children: [{ type: 'plane' }] }] },
      'shapes[0].rate: cannot warp children without end',
    ],
    [
      { shapes: [{ type: 'twist', children: [{ type: 'plane' }] }] },
      'shapes[0].rate: cannot warp children without end',
    ],
    [
      { shapes: [{ type: 'repeat', spacing: 0.01, children: [ball] }] },
      'shapes[0].spacing: expected a spacing at which at most 512 copies overlap',
    ],
    [
      {
        shapes: [
          { type: 'repeat', spacing: 0.3, children: [{ type: 'repeat', spacing: 0.3, count: 3, children: [ball] }] },
        ],
      },
      'shapes[0].spacing: expected a spacing at which at most 512 copies overlap',
    ],
    [{ shapes: [cycle] }, 'shapes[0].children[1]: a cycle'],
    [{ shapes: [nested(1000)] }, 'nested more than 32 levels deep'],
    [{ shapes: Array(100_000).fill(ball) }, 'shapes[10000]: more than 10000 shapes'],
    [{}, 'shapes: expected a list, got undefined'],
    [null, 'scene: expected an object, got null'],
  ])('case %#', (scene, message) => expect(() => check(scene)).toThrow(message))
})

test('the limits themselves are allowed', () => {
  expect(
    check({ shapes: [nested(32), ...Array(9999).fill(ball)], lights: Array(8).fill({ type: 'point' }) }).root
      .shapeCount,
  ).toBe(10_000)
})

test('nodes inside one another may all have a scale of 0', () => {
  const shrunk = Array.from({ length: 8 }).reduce((child) => ({ type: 'union', scale: 0, children: [child] }), ball)
  expect(check({ shapes: [shrunk] }).root.extent.high[0]).toBeCloseTo(0, 5)
})

test('a surface is inherited, field by field, and conditional items are passed over', () => {
  const { root } = check({
    shapes: [false, { type: 'union', color: 'red', shininess: 5, children: [ball, null, { ...ball, shininess: 9 }] }],
  })
  expect(root.children.map(({ surface }) => [surface.color.numbers, surface.shininess.number])).toEqual([
    [[1, 0, 0], 5],
    [[1, 0, 0], 9],
  ])
})

test('bounds follow what moves, and a still frame reports no change', () => {
  const scene = check({
    shapes: [
      {
        type: 'union',
        blend: 0.4,
        position: ({ time }) => [time, 0, 0],
        children: [ball, { ...ball, position: [1, 0, 0] }],
      },
    ],
  })
  expect([scene.refresh(moment(0)), scene.refresh(moment(2)), scene.refresh(moment(2))]).toEqual([false, true, false])
  expect([scene.root.extent.low[0], scene.root.extent.high[0]]).toEqual([1.5, 3.5])
})

test('a hostile value anywhere in a scene gives a ValueError, or bounds that are numbers', () => {
  const hostile = [
    NaN,
    Infinity,
    -1,
    0,
    1e30,
    1e-30,
    '',
    'x',
    null,
    true,
    [],
    [1],
    [NaN, 1, 1],
    {},
    () => undefined,
    Symbol('s'),
    1n,
  ]
  const holders = (value) =>
    typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(holders)] : []
  let accepted = 0
  for (let seed = 0; seed < 600; seed++) {
    const scene = randomScene(seed)
    const { pick } = dice(seed)
    const holder = pick(holders(scene))
    holder[pick(Object.keys(holder))] = pick(hostile)
    let outcome
    try {
      const { low, high, boundError, lipschitz } = check(scene).root?.extent ?? check({ shapes: [ball] }).root.extent
      outcome = [...low, ...high, boundError, lipschitz].every(Number.isFinite)
      accepted++
    } catch (error) {
      outcome = error instanceof ValueError || error
    }
    expect(outcome, `seed ${seed}`).toBe(true)
  }
  expect(accepted).toBeGreaterThan(20)
  expect(accepted).toBeLessThan(400)
})
