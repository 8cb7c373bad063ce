import { expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { Governor } from './Governor.ts'
import { LoadMonitor } from './LoadMonitor.ts'
import { Pacer } from './Pacer.ts'

/** A moving canvas that is alone in its window. */
function alone(maxFps = Infinity) {
  const governor = new Governor(() => ({ isAdjustable: true, hasFeedback: false, askedGap: 1000 / maxFps }))
  return { governor, monitor: new LoadMonitor() }
}

/** Plays a scene that costs `cost(time)` ms at full scale on a display. Frames start on its refreshes, as queued ones do. */
function simulate({ cost, hertz = () => 60, pageWork = () => 0, maxFps, seconds = 120 }) {
  const [{ governor, monitor }, pacer] = [alone(maxFps), new Pacer()]
  const log = { governor, changes: [], draws: [] }
  for (let now = 0, busyUntil = 0; now < 1000 * seconds && governor.stillScale === undefined;) {
    const draws = monitor.orderFor(governor) ?? pacer.isDue(now, maxFps)
    if (draws) monitor.noteDraw(governor)
    if (draws) log.draws.push(now)
    const period = 1000 / hertz(now)
    const work = Math.max(pageWork(now), draws ? cost(now) * governor.scale ** 2 : 0)
    busyUntil = Math.max(busyUntil + work, now)
    const gap = period * Math.max(1, Math.floor((busyUntil - now) / period + 1e-6))
    const before = governor.scale
    now += gap
    monitor.observe(gap, [governor])
    if (governor.scale !== before) log.changes.push(now)
  }
  return { ...log, fps: log.draws.filter((time) => time > 1000 * (seconds - 10)).length / 10 }
}

test.each([
  ['a light scene', { cost: () => 5 }],
  ['a 120 Hz display that it fills only by half', { cost: () => 15, hertz: () => 120 }],
  ['a 50 Hz display', { cost: () => 5, hertz: () => 50 }],
  ['a 30 Hz display', { cost: () => 20, hertz: () => 30 }],
  ['a display that drops to 30 Hz to save power', { cost: () => 5, hertz: (now) => (now < 9000 ? 60 : 30) }],
  ['maxFps', { cost: () => 30, maxFps: 24 }],
  ['a very low maxFps', { cost: () => 100, maxFps: 2 }],
  ['a page that is slow by itself', { cost: () => 5, pageWork: () => 150 }],
  ['a hitch every two seconds', { cost: () => 5, pageWork: (now) => (now % 2000 < 16 ? 400 : 0) }],
])('%s is not taken for load', (_, setting) => {
  const { governor, changes } = simulate(setting)
  expect([changes, governor.stillScale]).toEqual([[], undefined])
})

test('holds the frame rate at any load, near the best scale, and then leaves the scale alone', () => {
  const { between, pick } = dice(4)
  for (let round = 0; round < 60; round++) {
    const [cost, hertz] = [22 * 2 ** between(0, 4.3), pick([30, 60, 120, 144])]
    const { governor, changes, fps } = simulate({
      cost: () => cost * between(0.9, 1.1),
      hertz: () => hertz,
      seconds: 200,
    })
    const frameCost = cost * governor.scale ** 2
    expect(fps, `${cost} ms at ${hertz} Hz`).toBeGreaterThan(governor.scale > 0.5 && hertz > 30 ? 48 : 24)
    expect(governor.scale === 1 || frameCost > 11, `${cost} ms at ${hertz} Hz`).toBe(true)
    expect(changes[0] ?? 0, `${cost} ms at ${hertz} Hz`).toBeLessThan(cost < 41 && hertz === 30 ? Infinity : 2000)
    expect(changes.filter((time) => time > 30_000).length, `${cost} ms at ${hertz} Hz`).toBeLessThanOrEqual(6)
  }
})

test('returns to full scale when the load goes', () => {
  const { governor, changes } = simulate({ cost: (now) => (now < 3000 ? 200 : 5) })
  expect(changes[0]).toBeLessThan(3000)
  expect(governor.scale).toBe(1)
  expect(changes.at(-1)).toBeLessThan(20_000)
})

test('settles on a still where the lowest scale is too slow, and tries again when told to', () => {
  const { governor, draws } = simulate({ cost: () => 3000 })
  expect(draws.length).toBeLessThan(10)
  expect(3000 * governor.stillScale ** 2).toBeLessThan(1100)
  expect(governor.stillScale).toBeGreaterThan(0.5)
  governor.retry()
  expect(governor.stillScale).toBeUndefined()
})

// Gaps between frames in Chromium on SwiftShader, recorded with this governor in the loop, at 800 × 450.
const steady = (frames) => '17 '.repeat(frames)
test.each([
  ['a light shader after a slow first frame', `83 ${steady(400)}`, 1, false],
  [
    'a shader that misses some frames',
    `67 17 67 17 17 33 17 17 17 17 33 50 17 17 ${steady(5)}33 ${steady(53)}33`,
    0.75,
    false,
  ],
  ['a hopeless shader', '1900 1650 3300 17 17 83 17 100 117 217 117 17 100 233 100 117 117 117 100 117 17', 0.25, true],
])('on the recorded frames of %s', (_, gaps, scale, settles) => {
  const { governor, monitor } = alone()
  // The recording is rounded to milliseconds, and the display ran at 60 Hz.
  for (const gap of gaps.trim().split(' ')) {
    monitor.noteDraw(governor)
    monitor.observe((Math.round(gap * 0.06) * 1000) / 60, [governor])
  }
  expect([governor.scale, governor.stillScale !== undefined]).toEqual([expect.closeTo(scale, 1), settles])
})
