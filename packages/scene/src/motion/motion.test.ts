import { describe, expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import {
  checkScene,
  FIRST_FRAME,
  list,
  loadAllNodes,
  Playback,
  provideMotions,
  Value,
  valueAt,
  vector,
} from '../index.ts'
import { keys, pointer, rate, spring, sum, wave } from '../public.ts'

loadAllNodes()
provideMotions()

const COLORS = { black: [0, 0, 0], white: [1, 1, 1], red: [1, 0, 0], blue: [0, 0, 1] }
/** It sees 4 × 2 units at z = 0. */
const VIEW = {
  size: [4, 2],
  focus: [0, 0, 0],
  lens: {
    rmEye: { x: 0, y: 0, z: 5 },
    rmAhead: { x: 0, y: 0, z: -1 },
    rmAcross: { x: 1, y: 0, z: 0 },
    rmUp: { x: 0, y: 1, z: 0 },
    rmCentre: [2, 1],
    rmPixelSize: 0.2,
    rmIsParallel: 0,
  },
}

/** Plays a scene of one shape, as a material does. */
function play(shape, settings = {}, wrap = (node) => node) {
  const playback = new Playback({ cssColor: (css) => COLORS[css], view: () => VIEW })
  const sceneOf = (fields) => ({ shapes: [wrap({ type: 'sphere', ...fields })], ...settings })
  playback.begin(FIRST_FRAME)
  let scene
  playback.offStage(() => (scene = checkScene(sceneOf(shape), playback)))
  const leaf = (node) => (node.children[0] ? leaf(node.children[0]) : node)
  return {
    playback,
    scene,
    change: (fields) => playback.offStage(() => expect(scene.patch(sceneOf(fields), playback)).toBe(true)),
    at: (time, frame = {}, pace = {}) => {
      playback.begin({ ...FIRST_FRAME, time, ...frame }, pace)
      const hasChanged = scene.refresh(playback)
      const { values, surface, placement } = leaf(scene.root)
      return {
        hasChanged,
        radius: values.radius.number,
        position: [...placement.origin],
        linear: placement.linear,
        color: [...surface.color.numbers],
        emission: surface.emission.number,
      }
    },
  }
}

const near = (numbers, digits = 9) => numbers.map((number) => expect.closeTo(number, digits))
const onX = (motion, settings) => {
  const { at } = play({ position: [motion, 0, 0] }, settings)
  return (time, frame) => at(time, frame).position[0]
}

test('wave, rate and sum give their formulas, whole, by component and nested', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { between, triple } = dice(seed)
    const [from, to, speed] = [triple(-3, 3), triple(-3, 3), triple(-1, 1)]
    const [period, phase, time, scroll] = [between(0.5, 9), between(-7, 7), between(-50, 50), between(0, 1)]
    const position = sum({
      of: [
        wave({ from, to, period, phase: rate({ from: phase, rate: 2, over: 'scroll' }) }),
        rate({ rate: speed }),
        [{ get: () => 1 }, (frame) => frame.scroll, rate({ from: 1, rate: 1, min: -2, max: 3 })],
      ],
    })
    const share = (1 - Math.cos((2 * Math.PI * time) / period + phase + 2 * scroll)) / 2
    const last = [1, scroll, Math.min(Math.max(1 + time, -2), 3)]
    const expected = last.map((part, axis) => from[axis] + share * (to[axis] - from[axis]) + speed[axis] * time + part)
    expect(play({ position }).at(time, { scroll }).position).toEqual(near(expected))
  }
})

describe('keys', () => {
  const frames = [
    [1, 10],
    [2, 20],
    [2, 30],
    [5, 0],
  ]

  test('pass through their values, jump where two share a moment, and hold the ends', () => {
    expect([0, 1, 1.5, 1.999999, 2, 3.5, 5, 9].map((time) => onX(keys({ keys: frames }))(time))).toEqual(
      near([10, 10, 15, 20, 30, 15, 0, 0], 4),
    )
  })

  test('repeat in both directions', () => {
    expect([5.5, 9.5, -2.5].map((time) => onX(keys({ keys: frames, repeat: true }))(time))).toEqual(near([15, 15, 15]))
  })

  test.each([
    ['scroll', 0.25],
    ['pointerX', -0.5],
    ['pointerY', 0.75],
  ])('run over %s', (over, expected) => {
    const x = onX(
      keys({
        keys: [
          [-1, -1],
          [1, 1],
        ],
        over,
      }),
    )
    expect(x(7, { scroll: 0.25, pointer: [-0.5, 0.75] })).toBeCloseTo(expected)
  })

  test("stop at a field's limits when an easing overshoots", () => {
    const { at } = play({
      radius: keys({
        keys: [
          [0, 1, 'cubic-bezier(0, 3, 1, 3)'],
          [1, 0.1],
        ],
      }),
    })
    expect(at(0.5).radius).toBeGreaterThan(0)
    expect(at(0.5).radius).toBeLessThan(1e-5)
  })
})

test('colours mix in OKLab, and strengths as numbers', () => {
  const halfway = (fields) => play(fields).at(1)
  // Half of OKLab's lightness is an eighth of the light.
  expect(halfway({ color: wave({ from: 'black', to: 'white' }) }).color).toEqual(near([0.125, 0.125, 0.125], 6))
  expect(halfway({ emission: wave({ from: 0, to: 1 }) }).emission).toBeCloseTo(0.5)
  expect(
    halfway({
      color: keys({
        keys: [
          [0, 'red'],
          [1, 0x0000ff],
        ],
      }),
    }).color,
  ).toEqual([0, 0, 1])
})

test('a loop rounds periods and turns, and leaves other rates alone', () => {
  const swing = (period) => onX(wave({ from: 0, to: 1, period }), { loop: 6 })
  // 2.2 s becomes 2 s, and 50 s becomes 6 s.
  expect([swing(2.2)(1), swing(2.2)(6), swing(50)(3)]).toEqual(near([1, 0, 1]))
  expect(
    onX(
      keys({
        keys: [
          [0, 0],
          [2.5, 1],
        ],
        repeat: true,
      }),
      { loop: 6 },
    )(4.5),
  ).toBeCloseTo(0.5)
  expect(onX(rate({ rate: 0.1 }), { loop: 6 })(6)).toBeCloseTo(0.6)
  const turned = (time) => play({ rotation: rate({ rate: [0, -0.1, 0] }) }, { loop: 6 }).at(time).linear
  expect(turned(1.5)).toEqual(near([0, 0, -1, 0, 1, 0, 1, 0, 0]))
  expect(turned(6)).toEqual(near([1, 0, 0, 0, 1, 0, 0, 0, 1]))
})

test("the pointer is given in the parent's space on the same frame, through modifiers", () => {
  const wrap = (node) => ({
    type: 'shell',
    position: rate({ rate: [1, 0, 0] }),
    scale: 2,
    children: [{ type: 'union', rotation: [0, 0, Math.PI / 2], children: [node] }],
  })
  // The world's (1, 0.5) is 2 left of the shell, which halves it.
  expect(play({ position: pointer() }, {}, wrap).at(3, { pointer: [0.5, 0.5] }).position).toEqual(near([-1, 0.25, 0]))
  expect(play({ position: [0, pointer(), 0] }).at(0, { pointer: [0.5, -0.5] }).position).toEqual([0, -0.5, 0])
})

describe('a spring', () => {
  /** By small steps of Newton's law. */
  function integrate(targetAt, stiffness, damping, seconds) {
    let [x, speed] = [0, 0]
    for (let step = 0; step < seconds * 1e5; step++) {
      speed += (stiffness * (targetAt(step / 1e5) - x) - damping * speed) / 1e5
      x += speed / 1e5
    }
    return x
  }

  function run({ at }, fps, seconds, timeAt = () => 0) {
    const times = Array.from({ length: fps * seconds + 1 }, (_, frame) => frame / fps)
    return times.map((springTime) => at(timeAt(springTime), {}, { springTime })).at(-1)
  }

  test.each([
    [100, 4],
    [100, 20],
    [100, 60],
  ])('with stiffness %d and damping %d is the same at any frame rate', (stiffness, damping) => {
    const to = (x) => ({ position: spring({ to: [x, 0, 0], stiffness, damping }) })
    const swing = { position: [spring({ to: wave({ from: 0, to: 1, period: 2 }), stiffness, damping }), 0, 0] }
    const jumped = integrate(() => 1, stiffness, damping, 0.5)
    const swung = integrate((time) => (1 - Math.cos(Math.PI * time)) / 2, stiffness, damping, 0.5)
    for (const fps of [2, 30, 144]) {
      const player = play(to(0))
      player.at(0, {}, { springTime: -1 })
      player.change(to(1))
      expect(run(player, fps, 0.5).position[0]).toBeCloseTo(jumped, 3)
    }
    for (const fps of [30, 144]) {
      expect(run(play(swing), fps, 0.5, (time) => time).position[0]).toBeCloseTo(swung, 2)
    }
  })

  test('comes to rest on its target, and never leaves the limits of its field', () => {
    const player = play({ radius: spring({ to: 1, damping: 4 }), color: spring({ to: 'red', damping: 4 }) })
    player.at(0, {}, { springTime: 0 })
    player.change({ radius: spring({ to: 0.01, damping: 4 }), color: spring({ to: 'blue', damping: 4 }) })
    expect(run(player, 60, 1).hasChanged && player.playback.isSettling).toBe(true)
    const atRest = player.at(0, {}, { springTime: 6 })
    expect([atRest.radius, atRest.color, player.playback.isSettling]).toEqual([0.01, [0, 0, 1], false])
  })

  test('is at its target where there is no time for springs', () => {
    const player = play({ radius: spring({ to: 1 }) })
    player.at(0, {}, { springTime: 0 })
    player.change({ radius: spring({ to: 2 }) })
    expect(player.at(0).radius).toBe(2)
  })
})

test.each([
  ['a wave', wave({ from: 1, to: 2 }), true],
  ['a wave with equal ends', wave({ from: 1, to: 1 }), false],
  ['a rate', rate({ from: 1, rate: 1 }), true],
  ['a rate at its limit', rate({ from: 1, rate: 1, max: 2 }), false],
  [
    'keys still to come',
    keys({
      keys: [
        [8, 1],
        [9, 2],
      ],
    }),
    true,
  ],
  [
    'keys that have ended',
    keys({
      keys: [
        [0, 1],
        [1, 2],
      ],
    }),
    false,
  ],
  [
    'keys over the scroll',
    spring({
      to: keys({
        keys: [
          [0, 1],
          [1, 2],
        ],
        over: 'scroll',
      }),
    }),
    false,
  ],
])('%s says whether it needs the clock', (_, radius, followsClock) => {
  const { at, playback, scene } = play({ radius })
  at(5)
  expect([playback.followsClock, scene.isVolatile]).toEqual([followsClock, false])
  expect(at(8.5).hasChanged).toBe(followsClock)
})

test('a motion that is edited in place is read again', () => {
  const radius = wave({ from: 1, to: 2 })
  const player = play({ radius })
  radius.to = 3
  player.change({ radius })
  expect(player.at(2).radius).toBe(3)
})

test('a list moves as a whole, and item by item', () => {
  const points = list(vector([0, 0, 0], ''), [], '', { minItems: 2 })
  const read = (input) => new Value(points, input, '', 'points', { frame: { ...FIRST_FRAME, time: 1 } }).numbers
  const line = (y) => [
    [0, y, 0],
    [1, y, 0],
  ]
  expect(read(wave({ from: line(0), to: line(4) }))).toEqual(near([0, 2, 0, 1, 2, 0]))
  expect(read([[0, rate({ rate: 2 }), 0], () => [1, 2, 0]])).toEqual([0, 2, 0, 1, 2, 0])
  expect(() =>
    read([
      [0, 0, 0],
      [1, 2],
    ]),
  ).toThrow('points[1]: expected three numbers, got [1, 2]')
  expect(() => read(wave({ from: line(0), to: [...line(1), [0, 0, 0]] }))).toThrow(
    'points: expected values of one length',
  )
})

test('a uniform takes its kind from its values', () => {
  const frame = { ...FIRST_FRAME, time: 1 }
  expect(valueAt(rate({ rate: 2 }), frame)).toBe(2)
  expect(valueAt(rate({ rate: [1, 2, 3, 4] }), frame)).toEqual([1, 2, 3, 4])
  expect(valueAt([5, rate({ rate: 2 })], frame)).toEqual([5, 2])
})

const inItself = wave({ from: 1, to: 2 })
inItself.to = inItself

test.each([
  [
    { radius: { motion: 'wobble' } },
    'radius.motion: expected one of wave, rate, keys, pointer, spring, sum, got "wobble"',
  ],
  [{ radius: wave({ from: 1 }) }, 'radius.to: expected a number above 0, got undefined'],
  [{ radius: wave({ from: -1, to: 1 }) }, 'radius.from: expected a number above 0, got -1'],
  [{ radius: wave({ from: 1, to: 2, seconds: 1 }) }, 'radius.seconds: unknown field; expected one of from, to, period'],
  [{ position: [0, wave({ from: 1, to: 2, period: 0 }), 0] }, 'position[1].period: expected a number above 0, got 0'],
  [{ position: sum({ of: [[0, 0, 0], 1] }) }, 'position.of[1]: expected three numbers, got 1'],
  [{ radius: sum({ of: [1, -2] }) }, 'radius: expected a number above 0, got -1'],
  [{ radius: keys({ keys: [] }) }, 'radius.keys: expected a list of 1 or more keys'],
  [
    {
      radius: keys({
        keys: [
          [1, 1],
          [0, 2],
        ],
      }),
    },
    'radius.keys[1][0]: expected a number of at least 1',
  ],
  [{ radius: keys({ keys: [[0, 1, 'easeOut']] }) }, 'radius.keys[0][2]: expected a CSS easing: linear, ease,'],
  [{ radius: keys({ keys: [[0, 1]], over: 'wheel' }) }, 'radius.over: expected one of time, scroll'],
  [{ color: keys({ keys: [[0, 'mauvish']] }) }, 'color.keys[0][1]: expected a colour, got "mauvish"'],
  [{ radius: pointer() }, 'radius: the pointer is a point'],
  [{ radius: inItself }, 'motions nested more than 16 deep'],
  [{ highlight: wave({ from: 0, to: 1 }) }, 'highlight: expected "blinn-phong" or "phong"'],
  [{ anchor: 5 }, 'anchor: expected a CSS selector, an element or a ref, got 5'],
  [{ visible: 'no' }, 'visible: expected true or false'],
  [{ visible: false, radius: -1 }, 'radius: expected a number above 0'],
  [JSON.parse('{ "__proto__": { "radius": 2 } }'), '__proto__: unknown field'],
])('mistake %# is named with its path', (shape, message) => {
  expect(() => play(shape)).toThrow(message)
  expect(() => play(shape)).toThrow(/^shapes\[0]\./)
})

test("the camera can't use the pointer, and a loop can't move", () => {
  expect(() => play({}, { camera: { target: spring({ to: pointer() }) } })).toThrow(
    "camera.target.to: the camera can't",
  )
  expect(() => play({}, { loop: () => 4 })).toThrow('loop: expected a number above 0, got a function')
})
