import { Profiler } from 'react'
import { Vector3 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { countCalls, frames, mount, painted, shown, until } from '../../../../tests/support/page.tsx'
import { RaymarchCanvas } from '../index.ts'

const moving = () => painted('vec4(fract(uTime))')

async function drawsIn(count) {
  const draws = countCalls('drawElements')
  const before = draws()
  await frames(count)
  return draws() - before
}

/** Takes over the frame loop, so that a test decides when each frame falls. */
function fakeDisplay() {
  let [callback, now] = [undefined, 0]
  const spy = vi.spyOn(window, 'requestAnimationFrame').mockImplementation((given) => ((callback = given), 0))
  onTestFinished(() => spy.mockRestore())
  return {
    ready: () => until(() => expect(callback).toBeDefined()),
    step: (gap) => callback((now += gap)),
  }
}

test('a moving picture is drawn on every frame with no React render', async () => {
  const onRender = vi.fn()
  await shown(
    mount(
      <Profiler id="canvas" onRender={onRender}>
        <RaymarchCanvas material={moving()} resolution={1} />
      </Profiler>,
    ).host,
  )
  await frames()
  onRender.mockClear()
  expect(await drawsIn(10)).toBe(10)
  expect(onRender).not.toHaveBeenCalled()
})

test.each([
  ['paused', moving, { paused: true }],
  ['at a given time', moving, { time: 3 }],
  ['when the shader ignores the time', () => painted('vec4(1.0)'), {}],
])('nothing is drawn %s, nor for a render with equal props', async (_, create, props) => {
  const material = create()
  const { host, render } = mount(<RaymarchCanvas material={material} {...props} />)
  await shown(host)
  render(<RaymarchCanvas material={material} {...props} />)
  expect(await drawsIn(20)).toBe(0)
})

test("a uniform that the user's code changes in place is drawn once, and so is needsUpdate", async () => {
  const material = painted(
    'vec4(uTint, 1.0)',
    { uTint: { value: new Vector3() }, uUnused: { value: 0 } },
    'uniform vec3 uTint;',
  )
  await shown(mount(<RaymarchCanvas material={material} paused resolution={1} />).host)
  material.uniforms.uUnused.value = 1
  expect(await drawsIn(4)).toBe(0)
  material.uniforms.uTint.value.y = 1
  expect(await drawsIn(4)).toBe(1)
  const draws = countCalls('drawElements')
  const before = draws()
  material.needsUpdate = true
  await until(() => expect(draws()).toBe(before + 1))
})

test.each([
  ['off screen', (host, away) => (host.style.marginTop = away ? '200vh' : '0')],
  ['with no size', (host, away) => (host.style.height = away ? '0' : '32px')],
  [
    'in a hidden tab',
    (_, away) => {
      Object.defineProperty(document, 'visibilityState', { value: away ? 'hidden' : 'visible', configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    },
  ],
])('%s there are no draws or frame requests, and the clock resumes where it stopped', async (_, move) => {
  const [material, onError, times] = [moving(), vi.fn(), []]
  const uniforms = { uLog: ({ time }) => times.push(time) }
  const { host } = mount(<RaymarchCanvas material={material} uniforms={uniforms} onError={onError} />)
  await shown(host)
  move(host, true)
  const requests = vi.spyOn(window, 'requestAnimationFrame')
  onTestFinished(() => requests.mockRestore())
  await until(async () => {
    requests.mockClear()
    expect([await drawsIn(5), requests.mock.calls.length]).toEqual([0, 5])
  })
  const stopped = times.splice(0).at(-1)
  move(host, false)
  await until(() => expect(times.at(-1)).toBeGreaterThan(stopped))
  expect(times[0]).toBe(stopped)
  expect(onError).not.toHaveBeenCalled()
})

test.each([60, 120])('maxFps paces evenly at %d Hz, at full resolution', async (hertz) => {
  const [display, material] = [fakeDisplay(), moving()]
  const { host } = mount(<RaymarchCanvas material={material} maxFps={30} />)
  await display.ready()
  await until(() => (display.step(1000 / hertz), expect(host.firstChild.dataset.state).toBe('ready')))
  const draws = countCalls('drawElements')
  const drawnAt = Array.from({ length: 2 * hertz }, (_, index) => index).filter(() => {
    const before = draws()
    display.step(1000 / hertz)
    return draws() > before
  })
  expect(drawnAt).toHaveLength(60)
  expect(new Set(drawnAt.slice(1).map((index, at) => index - drawnAt[at]))).toEqual(new Set([hertz / 30]))
  expect(host.querySelector('canvas').width).toBe(64)
})

/** Mounts a canvas on a display whose frames take `cost` ms for a full picture. */
async function underLoad(cost) {
  const [display, material, draws] = [fakeDisplay(), moving(), countCalls('drawElements')]
  const mounted = mount(<RaymarchCanvas material={material} />, 'width:100px;height:100px')
  const canvas = mounted.host.querySelector('canvas')
  await display.ready()
  await until(() => (display.step(1000 / 60), expect(draws()).toBeGreaterThan(0)))
  let gap = 1000 / 60
  const play = (count) => {
    const start = draws()
    for (let frame = 0; frame < count; frame++) {
      const before = draws()
      display.step(gap)
      gap = Math.max(1000 / 60, (draws() - before) * cost * (canvas.width / 100) ** 2)
    }
    return draws() - start
  }
  return { ...mounted, material, canvas, play }
}

test('under load the resolution drops, and at rest it sharpens with one more draw', async () => {
  const { canvas, material, play, render } = await underLoad(40)
  play(60)
  expect(canvas.width).toBeGreaterThan(50)
  expect(canvas.width).toBeLessThan(66)
  expect(material.uniforms.uResolution.value.x).toBe(canvas.width)
  render(<RaymarchCanvas material={material} paused />)
  expect(play(100)).toBe(1)
  expect(canvas.width).toBe(100)
})

test('where the lowest scale is too slow it settles on a still', async () => {
  const { canvas, play } = await underLoad(2500)
  expect(play(60)).toBeLessThan(15)
  expect(play(100)).toBe(0)
  expect(canvas.width).toBeGreaterThan(50)
})

test('after a day a shader gets a time that is still precise', async () => {
  const material = moving()
  const { host, render } = mount(<RaymarchCanvas material={material} time={86_400} />)
  await shown(host)
  expect(material.uniforms.uTime.value).toBe(86_400)
  render(<RaymarchCanvas material={material} />)
  await until(() => expect(material.uniforms.uTime.value).toBeLessThan(8192))
})
