// Presets as data. These run with no DOM, as on a server.
import * as presets from 'raymarch-kit/presets'
import { keys, parseScene, spring, stringifyScene, wave } from 'raymarch-kit/scene'
import { describe, expect, test } from 'vitest'
import { gallery } from '../../../tests/support/gallery.ts'
import { numbersOf } from '../../../tests/support/scene-numbers.ts'

const TURN = 2 * Math.PI
const FRAME = { time: 7.3, pointer: [0.4, -0.6] }

/** The paths whose numbers are further apart than rounding. */
const differences = (first, second, isSame = (a, b) => Math.abs(a - b) < 1e-9) =>
  Object.keys({ ...first, ...second }).filter((path) => !first[path].every((a, at) => isSame(a, second[path][at])))

describe.each(Object.entries(presets))('%s', (_, preset) => {
  const sliders = Object.entries(preset.knobs).filter(([name, { slider }]) => slider && name !== 'loop')

  test('is JSON, and nothing else that React would refuse to send', () => {
    for (const scene of [preset(), ...(preset.knobs.loop ? [preset({ loop: 8 })] : [])]) {
      expect(JSON.parse(JSON.stringify(scene))).toStrictEqual(scene)
      expect([scene, ...scene.shapes].flatMap(Object.getOwnPropertySymbols)).toEqual([])
    }
  })

  test('goes through a file to the same text and the same numbers', () => {
    const text = stringifyScene(preset())
    expect(stringifyScene(parseScene(text))).toBe(text)
    expect(numbersOf(parseScene(text), FRAME)).toEqual(numbersOf(preset(), FRAME))
  })

  test('moves', () => {
    expect(differences(numbersOf(preset()), numbersOf(preset(), { time: 1 }))).not.toEqual([])
  })

  test.each(sliders)('a %s that moves gives what its present value would', (name, { slider: [low, high] }) => {
    const expected = numbersOf(preset({ [name]: high }), FRAME)
    const rising = keys({
      keys: [
        [0, low],
        [1, high],
      ],
    })
    const knobs = [
      ({ time }) => (time ? high : low),
      { get: () => high },
      wave({ from: low, to: high, period: 2 * FRAME.time }),
      spring({ to: rising }),
    ]
    for (const knob of knobs) expect(differences(numbersOf(preset({ [name]: knob }), FRAME), expected)).toEqual([])
  })
})

// tests/browser/gallery.test.tsx looks at the pictures on either side of the seam.
describe.each(gallery.map((preset) => [preset.id, preset]))('%s in a loop', (_, preset) => {
  const isSameAngle = (a, b) => Math.abs(Math.sin((a - b) / 2)) < 1e-7

  test.each([3, 8, 75])('of %d seconds has the same values on each round, and still moves', (loop) => {
    const at = (time) => numbersOf(preset({ loop }), { time })
    for (const time of [0.01, 0.37 * loop, loop - 0.01]) {
      expect(differences(at(time), at(time + loop), isSameAngle)).toEqual([])
    }
    expect(differences(at(0), at(0.37 * loop))).not.toEqual([])
  })
})

test("orbit's eye circles, and follows the pointer further up than down", () => {
  for (const [time, x, y, height] of [
    [0, 0, 0, 2.2],
    [3, 0.5, 1, 5],
    [40, -0.8, -1, 0.5],
    [9, 0.1, 0.5, 3.6],
  ]) {
    const angle = 0.25 * time + Math.PI * x
    const expected = [5 * Math.sin(angle), height, 5 * Math.cos(angle)].map((part) => expect.closeTo(part, 9))
    expect(numbersOf(presets.orbit(), { time, pointer: [x, y] })['camera.position']).toEqual(expected)
  }
})

test('in a loop, noise passes at the pace that it has without one', () => {
  const paceOf = (scene, time) => {
    const [from, to] = [time, time + 1e-4].map((at) => numbersOf(scene, { time: at })['shapes[0].children[0].phase'])
    return Math.hypot(...from.map((part, axis) => to[axis] - part)) / 1e-4
  }
  for (const time of [0, 2, TURN])
    expect(paceOf(presets.chrome({ loop: 8 }), time)).toBeCloseTo(paceOf(presets.chrome(), time), 3)
})

test("forest's camera stays clear of the pillars at any spacing", () => {
  for (let spacing = 0.2; spacing <= 6; spacing += 0.05) {
    for (let time = 0; time < 21; time += 0.25) {
      const [x, y, z] = numbersOf(presets.forest({ spacing }), { time })['camera.position']
      // Pillars of radius 0.3 stand in the middle of each square, and reach 2.85 at most.
      const [dx, dz] = [x, z].map((place) => (Math.abs(place) % spacing) - spacing / 2)
      expect(Math.max(Math.hypot(dx, dz) - 0.3, y - 2.85), `spacing ${spacing}`).toBeGreaterThan(0.15)
    }
  }
})
