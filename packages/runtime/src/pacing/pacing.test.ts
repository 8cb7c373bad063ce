import { expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { ALLOWANCES, bufferSize } from './buffer-size.ts'
import { Clock } from './Clock.ts'
import { Pacer } from './Pacer.ts'

test.each([
  [60, 60, 1],
  [60, 30, 2],
  [60, 24, 3],
  [60, 20, 3],
  [59.94, 30, 2],
  [120, 60, 2],
  [120, 30, 4],
  [120, 24, 5],
  [120, 45, 3],
  [144, 60, 3],
])('at %d Hz, maxFps %d draws at even steps of %d refreshes, with rounded timestamps', (hertz, maxFps, step) => {
  const pacer = new Pacer()
  const refreshes = Array.from({ length: 600 }, (_, index) => index)
  const drawn = refreshes.filter((index) => pacer.isDue(Math.round((1000 * index) / hertz), maxFps))
  expect(drawn).toEqual(refreshes.filter((index) => index % step === 0))
})

test('the clock follows speed, time and paused, and resumes where it stopped', () => {
  const clock = new Clock()
  const after = (now, settings = {}, still = false) => (clock.tick(now, settings, still), clock.time)
  expect([after(5000), after(5500), after(6000, { speed: 2 })]).toEqual([0, 0.5, 1.5])
  expect([after(6500, { paused: true }), after(7000, {}, true), after(7500)]).toEqual([1.5, 1.5, 2])
  clock.stop()
  expect([after(90_000), after(90_500, { time: 86_400.01 }), clock.foldedTime]).toEqual([2, 86_400.01, 86_400.01])
})

test("after a day a shader's time still moves in even steps, and its waves are where they would have been", () => {
  const clock = new Clock()
  let now = 0
  for (; now < 86_400_000; now += 1000) clock.tick(now, {}, false)
  clock.tick(now, {}, false)
  for (let frame = 0; frame < 100; frame++) {
    const before = Math.fround(clock.foldedTime)
    clock.tick((now += 1000 / 120), {}, false)
    expect(Math.abs(Math.fround(clock.foldedTime) - before - 1 / 120)).toBeLessThan(0.0005)
  }
  expect(clock.time).toBeCloseTo(86_400 + 100 / 120, 5)
  expect(Math.sin(0.3 * clock.foldedTime)).toBeCloseTo(Math.sin(0.3 * clock.time), 2)
})

test('a buffer has the device pixels of its box, up to the allowance', () => {
  expect(bufferSize([390, 844], 3, ALLOWANCES.resting, 1, 8192)).toEqual([1170, 2532])
  expect(bufferSize([390, 844], 3, ALLOWANCES.moving, 1, 8192)).toEqual([780, 1688])
  expect(bufferSize([3840, 2160], 2, ALLOWANCES.moving, 0.5, 8192)).toEqual([1280, 720])
  expect(bufferSize([3840, 2160], 2, ALLOWANCES.resting, 1, 8192)).toEqual([3840, 2160])
  expect(bufferSize([3840, 2160], 2, ALLOWANCES.fixed, 0.625, 8192)).toEqual([4800, 2700])
})

test('no box gives a buffer that is empty or too large to make', () => {
  const { between, pick } = dice(1)
  for (let round = 0; round < 500; round++) {
    const box = [10 ** between(-1, 5), 10 ** between(-1, 5)]
    const size = bufferSize(box, between(0.25, 4), pick(Object.values(ALLOWANCES)), between(0.01, 4), 8192)
    expect(Math.min(...size)).toBeGreaterThanOrEqual(1)
    expect(Math.max(...size)).toBeLessThanOrEqual(8192)
    expect(size[0] * size[1]).toBeLessThan(5760 ** 2)
  }
})
