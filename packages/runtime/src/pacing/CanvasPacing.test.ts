import { describe, expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { SimulatedCanvas, SimulatedWindow } from '../../../../tests/support/simulated-window.ts'

const LARGE = [2560, 1440]
const widthsOf = ({ draws }) => [...new Set(draws.map(({ width }) => width))]
const costliestOf = ({ draws }) => Math.max(...draws.map(({ cost }) => cost))

/** The most frames in a row, since a time, on which a canvas didn't draw, and the share of all frames. */
function skipped(view, canvas, since = 0) {
  const drawn = new Set(canvas.draws.map(({ at }) => at))
  const marks = view.frames.filter((time) => time >= since).map((time) => (drawn.has(time) ? ' ' : 'x'))
  const runs = marks.join('').split(' ')
  return { longest: Math.max(...runs.map(({ length }) => length)), share: runs.join('').length / marks.length }
}

describe.each([0, 1, 2])('with %d frames queued', (queue) => {
  function page(canvases, display = {}) {
    const view = new SimulatedWindow({ queue, ...display })
    return [view, ...canvases.map((settings) => new SimulatedCanvas(view, settings))]
  }

  test('heavy canvases never blur or freeze light ones, and probes are brief and rare', () => {
    const { between, pick, chance } = dice(7)
    for (let round = 0; round < 40; round++) {
      const heavy = () => ({
        cost: 25 * 2 ** between(0, 7),
        ...pick([{}, {}, {}, { resolution: 1 }, { hasFeedback: true }, { maxFps: 24 }]),
      })
      const light = () => ({ cost: between(0.1, 1.5) })
      const settings = [
        heavy(),
        light(),
        ...Array.from({ length: pick([0, 1, 4]) }, () => (chance(0.3) ? heavy() : light())),
      ]
      settings.sort(() => between(-1, 1))
      const [view, ...canvases] = page(settings)
      view.play(240)
      for (const canvas of canvases.filter(({ settings }) => settings.cost < 2)) {
        expect([widthsOf(canvas), canvas.pacing.isFrozen], `round ${round}`).toEqual([[600], false])
        expect(skipped(view, canvas).longest, `round ${round}`).toBeLessThanOrEqual(14)
      }
      if (settings.some(({ resolution, hasFeedback }) => resolution || hasFeedback)) continue
      expect(view.rateOf(view.frames), `round ${round}`).toBeGreaterThan(9)
      const lightOne = canvases.find(({ settings }) => settings.cost < 2)
      expect(skipped(view, lightOne, 60_000).share, `round ${round}`).toBeLessThan(0.02)
    }
  })

  test('middling canvases whose costs add up are governed, and the last one is sharp once the rest have stopped', () => {
    const { between, pick } = dice(8)
    for (let round = 0; round < 20; round++) {
      const count = pick([3, 5, 8, 12])
      const settings = Array.from({ length: count }, () => ({ cost: (between(0.8, 1.2) * 36) / count }))
      const [view, last, ...others] = page(settings)
      view.play(40)
      expect(view.rateOf(view.frames), `round ${round}`).toBeGreaterThan(48)
      for (const other of others) pick([() => other.change({ paused: true }), () => other.pacing.sleep()])()
      view.play(6)
      expect(last.scale, `round ${round}`).toBe(1)
    }
  })

  test('a light canvas is back at 60 frames a second when a heavy one at a fixed resolution is paused', () => {
    const [view, heavy, light] = page([{ cost: 300, resolution: 1 }, { cost: 2 }])
    view.play(60)
    expect(skipped(view, light, 20_000).share).toBe(0)
    heavy.change({ paused: true })
    view.play(12)
    expect([widthsOf(heavy), widthsOf(light), Math.round(light.fps)]).toEqual([[600], [600], 60])
  })

  test.each([
    ['a page that is busy for its first 2 s', 60, { pageWork: (now) => (now < 2000 ? 150 : 0) }],
    ['a page that is as slow as the scene for 2 s', 60, { pageWork: (now) => (now < 2000 ? 60 : 0) }],
    ['the end of low-power mode', 30, { hertz: (now) => (now < 20_000 ? 30 : 60) }],
  ])('a slow scene reaches 60 frames a second after %s', (_, cost, display) => {
    const [view, canvas] = page([{ cost }], display)
    view.play(50)
    expect(canvas.fps).toBeGreaterThan(57)
  })

  test('on a 30 Hz display, checking for a quicker one skips single frames, seldom', () => {
    const [view, canvas] = page([{ cost: 5 }], { hertz: () => 30 })
    view.play(120)
    expect(skipped(view, canvas, 1000).longest).toBe(1)
    expect(skipped(view, canvas, 1000).share).toBeLessThan(0.005)
  })

  test('no first or resting frame comes near the watchdog, and a still uses a fair part of its second', () => {
    const { between, chance } = dice(9)
    for (let round = 0; round < 60; round++) {
      const cost = 9000 * 2 ** between(-8, 0)
      const [view, canvas] = page([{ cost, box: LARGE, pixelRatio: 2, paused: chance(0.5) }])
      view.play(60)
      canvas.change({ paused: true })
      view.play(30)
      expect(costliestOf(canvas), `${cost} ms`).toBeLessThan(1200)
      expect(canvas.scale === 1.5 || canvas.draws.at(-1).cost > 500, `${cost} ms`).toBe(true)
      expect(canvas.isAwake, `${cost} ms`).toBe(false)
    }
  })

  test('a cheap scene is sharp within five frames, and zoom sharpens it up to the pixel budget', () => {
    const [view, canvas] = page([{ cost: 2, box: [1920, 1080], paused: true, maxFps: 5 }])
    view.play(5 / 60)
    expect(canvas.scale).toBe(1)
    canvas.change({ pixelRatio: 5 })
    view.play(2)
    expect([canvas.scale, canvas.isAwake]).toEqual([2, false])
  })

  test('a long task or a heavy neighbour during the first frames leaves no blur', () => {
    const still = { cost: 2, box: LARGE, paused: true }
    const [busy, first] = page([still], { pageWork: (now) => (now < 4000 ? 1500 : 0) })
    const [shared, , second] = page([{ cost: 9000, box: LARGE }, still])
    busy.play(10)
    shared.play(60)
    expect([first.scale, second.scale]).toEqual([1, 1])
  })

  test('a material with feedback keeps one size, and leaves frames to the page under load', () => {
    const [view, canvas] = page([{ cost: 100, box: LARGE, pixelRatio: 2, hasFeedback: true }])
    view.play(40)
    expect(view.rateOf(view.frames)).toBeGreaterThan(1.9 * canvas.fps)
    expect(canvas.fps).toBeGreaterThan(5)
    canvas.change({ cost: 2 })
    view.play(60)
    expect(canvas.fps).toBeGreaterThan(59)
    canvas.isCapturing = true
    canvas.change({ paused: true })
    view.play(2)
    expect(widthsOf(canvas)).toEqual([2560])
  })
})

test('a lost context is retried smaller each time, and a cheap scene then grows back', () => {
  const view = new SimulatedWindow()
  const canvas = new SimulatedCanvas(view, { cost: 2, paused: true })
  const firstWidths = [1, 2].map(() => {
    view.play(1)
    canvas.pacing.noteLostContext()
    canvas.change()
    view.play(0.001)
    return canvas.draws.at(-1).width
  })
  view.play(1)
  expect([...firstWidths, canvas.scale]).toEqual([300, 150, 1])
})

test('a capture and a numeric resolution have their full size from the first frame', () => {
  const view = new SimulatedWindow()
  const canvases = [{}, { resolution: 1 }].map((more) => new SimulatedCanvas(view, { cost: 5000, box: LARGE, ...more }))
  canvases[0].isCapturing = true
  view.play(0.001)
  expect(canvases.map(({ scale }) => scale)).toEqual([1, 1])
})

test('sleep keeps the scale, and the idle time is not taken for load', () => {
  const view = new SimulatedWindow({ queue: 1 })
  const [heavy, light] = [{ cost: 50 }, { cost: 1, paused: true }].map(
    (settings) => new SimulatedCanvas(view, settings),
  )
  view.play(8)
  const { scale } = heavy
  heavy.change({ paused: true })
  for (let move = 0; move < 30; move++) {
    view.play(1)
    light.change()
  }
  expect([heavy.scale, heavy.isAwake, widthsOf(light)]).toEqual([1, false, [600]])
  heavy.change({ paused: false })
  view.play(0.3)
  expect(heavy.scale).toBe(scale)
})

test.each(['noteNewShader', 'noteBackInView'])('a frozen still stays frozen across sleep, until %s', (method) => {
  const view = new SimulatedWindow({ queue: 1 })
  const canvas = new SimulatedCanvas(view, { cost: 3000 })
  view.play(60)
  expect([canvas.pacing.isFrozen, canvas.isAwake]).toEqual([true, false])
  canvas.change({ cost: 2 })
  view.play(20)
  expect([canvas.pacing.isFrozen, canvas.isAwake]).toEqual([true, false])
  canvas.pacing[method]()
  canvas.change()
  view.play(20)
  expect([canvas.scale, Math.round(canvas.fps)]).toEqual([1, 60])
})

test('each window has its own frames and its own load', () => {
  const views = [new SimulatedWindow(), new SimulatedWindow({ hertz: () => 120 })]
  views[1].now = 1e6
  const [heavy, light] = [100, 1].map((cost, index) => new SimulatedCanvas(views[index], { cost }))
  for (let second = 0; second < 12; second++) for (const view of views) view.play(1)
  expect([heavy.scale < 0.6, light.scale, skipped(views[1], light).share]).toEqual([true, 1, 0])
})
