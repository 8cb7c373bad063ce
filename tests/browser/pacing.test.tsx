import { RaymarchCanvas } from 'raymarch-kit'
import { ShadertoyMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { mount, painted, until } from '../support/page.tsx'

const REFRESH = 1000 / 60
const COUNTER = 'void mainImage(out vec4 color, vec2 at) { color = texelFetch(iChannel0, ivec2(at), 0) + 0.01; }'
const moving = () => painted('vec4(fract(uTime))')

/** Takes over the frame loop. A frame lasts as long as its draws would, at `cost(canvas)` milliseconds a pixel. */
function fakeDisplay(cost) {
  const draws = []
  let [callbacks, now, work] = [[], 0, 0]
  const spies = [
    vi.spyOn(window, 'requestAnimationFrame').mockImplementation((callback) => callbacks.push(callback)),
    vi.spyOn(window, 'cancelAnimationFrame').mockImplementation(() => (callbacks = [])),
    vi.spyOn(WebGL2RenderingContext.prototype, 'drawElements').mockImplementation(function () {
      const { canvas } = this
      draws.push({ canvas, now, width: canvas.width, cost: cost(canvas) * canvas.width * canvas.height })
      work += draws.at(-1).cost
    }),
    vi.spyOn(WebGL2RenderingContext.prototype, 'getSyncParameter').mockReturnValue(WebGL2RenderingContext.SIGNALED),
  ]
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  const play = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      now += Math.max(REFRESH, work)
      work = 0
      for (const callback of callbacks.splice(0)) callback(now)
    }
  }
  const drawsOf = (canvas) => draws.filter((draw) => draw.canvas === canvas)
  const start = (...canvases) =>
    until(() => (play(1), expect(canvases.every((canvas) => drawsOf(canvas).length > 0)).toBe(true)))
  return { play, drawsOf, start }
}

test('a heavy canvas freezes, and a light one beside it keeps its size and its frames', async () => {
  const display = fakeDisplay((canvas) => (canvas === heavy ? 0.3 : 0.0001))
  const [heavy, light] = [0, 1].map(() =>
    mount(<RaymarchCanvas material={moving()} />, 'width:100px;height:100px').host.querySelector('canvas'),
  )
  await display.start(heavy, light)
  display.play(300)
  const before = [heavy, light].map((canvas) => display.drawsOf(canvas).length)
  display.play(60)
  expect([heavy, light].map((canvas, index) => display.drawsOf(canvas).length - before[index])).toEqual([0, 60])
  expect(new Set(display.drawsOf(light).map(({ width }) => width))).toEqual(new Set([100]))
})

test.each([
  ['a cheap still reaches its full size', 5, (width) => width === 1600],
  ['a costly still stops short of the watchdog', 2400, (width) => width > 800 && width < 1100],
])('%s, from a small first frame', async (_, cost, isFinal) => {
  const display = fakeDisplay(() => cost / 1_600_000)
  const { host } = mount(<RaymarchCanvas material={moving()} paused />, 'width:1600px;height:1000px')
  const canvas = host.querySelector('canvas')
  await display.start(canvas)
  display.play(5)
  const draws = display.drawsOf(canvas)
  expect(draws[0].width).toBe(800)
  expect(draws.at(-1).width).toSatisfy(isFinal)
  expect(Math.max(...draws.map((draw) => draw.cost))).toBeLessThan(1100)
})

test('a shader with feedback keeps one size from its first frame, and skips frames under load', async () => {
  const display = fakeDisplay(() => 0.00005)
  const material = new ShadertoyMaterial(
    { bufferA: COUNTER, image: COUNTER },
    { channels: { bufferA: ['bufferA'], image: ['bufferA'] } },
  )
  const { host } = mount(<RaymarchCanvas material={material} />, 'width:1000px;height:600px')
  const canvas = host.querySelector('canvas')
  await display.start(canvas)
  display.play(40)
  const beforeThrottle = display.drawsOf(canvas).length
  display.play(60)
  const draws = display.drawsOf(canvas)
  const framesDrawn = new Set(draws.slice(beforeThrottle).map(({ now }) => now)).size
  expect(framesDrawn).toBeGreaterThan(15)
  expect(framesDrawn).toBeLessThan(40)
  expect(new Set(draws.map(({ width }) => width))).toEqual(new Set([1000]))
})

test("a large still becomes sharp on the GPU's own fences", async () => {
  const { host } = mount(<RaymarchCanvas material={moving()} paused />, 'width:1000px;height:600px')
  await until(() => expect(host.querySelector('canvas').width).toBe(1000))
})
