// Motions on a page: against the browser's own easings and colour mixing, and through each way to show a scene.
import { Canvas } from '@react-three/fiber'
import { SpringValue } from '@react-spring/three'
import { parseCssColor } from '@raymarch-kit/page'
import { FIRST_FRAME, Playback, provideMotions, valueAt } from '@raymarch-kit/scene'
import { Camera, Raymarch, RaymarchCanvas, Sky, Sphere } from 'raymarch-kit'
import { mountCanvas } from 'raymarch-kit/dom'
import { keys, pointer, rate, spring, wave } from 'raymarch-kit/scene'
import { RaymarchMaterial, Shadow2DMaterial } from 'raymarch-kit/three'
import { createRef, Profiler } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cdp } from 'vitest/browser'
import {
  addCss,
  asleep,
  countCalls,
  decode,
  frames,
  mount,
  painted,
  screenshot,
  shown,
  until,
} from '../support/page.tsx'
import { draw, pixelAt } from '../support/stage.ts'

const between = (from, to, more) =>
  keys({
    keys: [
      [0, from],
      [1, to],
    ],
    ...more,
  })
const pictureOf = async (handle) => decode(await handle.toBlob())
const skyOf = async (handle) => pixelAt(await pictureOf(handle), 5, 5).slice(0, 3)

function mountScene(props, html = '<div style="width:64px;height:32px"></div>') {
  const { host } = mount(<div dangerouslySetInnerHTML={{ __html: html }} />, '')
  const canvas = mountCanvas(host.firstChild.firstChild, props)
  onTestFinished(canvas.dispose)
  return canvas
}

/** The middle of what is bright, in pixels from the top left. */
function centreOf({ width, height, pixels }) {
  const bright = Array.from({ length: width * height }, (_, index) => index).filter((index) => pixels[4 * index] > 127)
  const mean = (of) => bright.reduce((total, index) => total + of(index), 0) / bright.length + 0.5
  return [mean((index) => index % width), height - mean((index) => Math.floor(index / width))]
}

const expectAt = (picture, place) =>
  centreOf(picture).forEach((part, axis) => expect(Math.abs(part - place[axis])).toBeLessThan(1))
const moveTo = (clientX, clientY, target = document.body) =>
  target.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, bubbles: true }))

// These two come first, while the motions' code has still to be fetched.
test("a material's uniforms take motions", async () => {
  const material = painted('vec4(level, 0, 0, 1)', {}, 'uniform float level;')
  expect(await skyOf(mountScene({ material, time: 0.6, uniforms: { level: between(0, 1) } }))).toEqual([153, 0, 0])
})

test("keys follow one section's scroll, and the canvas sleeps in between", async () => {
  const sky = between('black', 'white', { over: { scroll: '#second' } })
  const canvas = mountScene(
    { scene: { shapes: [], sky } },
    '<div style="position:fixed;width:64px;height:32px"></div><p style="margin:0;height:200vh"></p><p id="second" style="margin:0 0 200vh;height:100vh"></p>',
  )
  onTestFinished(() => scrollTo(0, 0))
  expect(await skyOf(canvas)).toEqual([0, 0, 0])
  await asleep()
  const draws = countCalls('drawElements')
  // Halfway, it fills the viewport. An eighth of the light is level 99.
  scrollTo(0, 2 * innerHeight)
  await until(() => expect(draws()).toBeGreaterThan(0))
  expect(await skyOf(canvas)).toEqual([99, 99, 99])
  scrollTo(0, 3 * innerHeight)
  expect(await skyOf(canvas)).toEqual([255, 255, 255])
})

test.each([
  'linear',
  'ease',
  'ease-in',
  'ease-out',
  'ease-in-out',
  'step-start',
  'step-end',
  ' EASE ',
  'cubic-bezier(.34, 1.56, .64, 1)',
  'cubic-bezier(0.7,-0.6,0.3,1.6)',
  'steps(3)',
  'steps( 4, start )',
  'steps(3, jump-none)',
  'steps(2, jump-both)',
  'linear(0, 0.25, 1)',
  'linear(0, 0.25 25% 75%, 1)',
  'linear(0.2 20%, 0.5, 0.9 10%, 0.1, 0.3, 1.2 80%)',
  'linear(\n0, 40% 1.1, 0.9, 1)',
])("the easing %j is the browser's", (easing) => {
  provideMotions()
  const motion = keys({
    keys: [
      [0, 0, easing],
      [1, 1],
    ],
  })
  const animation = new Animation(new KeyframeEffect(null, null, { duration: 1000, easing }))
  for (let time = 0.013; time < 1; time += 0.05) {
    animation.currentTime = 1000 * time
    expect(valueAt(motion, { ...FIRST_FRAME, time })).toBeCloseTo(animation.effect.getComputedTiming().progress, 3)
  }
})

test.each([
  'cubic-bezier(2, 0, 0, 1)',
  'cubic-bezier(0, 0, 1)',
  'steps(0)',
  'steps(1, jump-none)',
  'steps(2.5)',
  'linear(0)',
  'linear(0,, 1)',
  'constructor',
])('%j is refused, as the browser refuses it', (easing) => {
  provideMotions()
  expect(CSS.supports('transition-timing-function', easing)).toBe(false)
  expect(() => valueAt(keys({ keys: [[0, 0, easing]] }), FIRST_FRAME)).toThrow('expected a CSS easing')
})

test("colours mix as color-mix(in oklab) does, the page's own too", async () => {
  const playback = new Playback({ cssColor: parseCssColor })
  for (const [from, to] of [
    ['red', 'blue'],
    ['gold', 'teal'],
    ['#123', 'hotpink'],
  ]) {
    const mixed = valueAt(between(from, to), playback.begin({ ...FIRST_FRAME, time: 0.3 }))
    expect(mixed).toEqual(
      parseCssColor(`color-mix(in oklab, ${from}, ${to} 30%)`).map((part) => expect.closeTo(part, 2)),
    )
  }
  addCss('body { --end: white }')
  const canvas = mountScene({ scene: { shapes: [], sky: wave({ from: 'black', to: 'var(--end)' }) }, time: 1 })
  expect(await skyOf(canvas)).toEqual([99, 99, 99])
  addCss('body { --end: black }')
  expect(await skyOf(canvas)).toEqual([0, 0, 0])
})

test('a canvas sleeps once its keys have ended, and its clock goes on', async () => {
  const canvas = mountScene({ scene: { shapes: [], sky: between('red', 'blue') }, speed: 5 })
  await until(async () => expect(await skyOf(canvas)).toEqual([0, 0, 255]))
  const timeNow = async () => {
    const sky = vi.fn(() => 'blue')
    canvas.update({ scene: { shapes: [], sky } })
    await canvas.toBlob()
    canvas.update({ scene: { shapes: [], sky: between('red', 'blue') } })
    return sky.mock.lastCall[0].time
  }
  const before = await timeNow()
  await asleep()
  const start = performance.now()
  await frames(30)
  const slept = (performance.now() - start) / 1000
  expect((await timeNow()) - before).toBeGreaterThan(5 * slept)
})

test('a value with a get() is read on each frame', async () => {
  const sky = new SpringValue('red')
  const canvas = mountScene({ scene: { shapes: [], sky }, paused: true })
  await shown(canvas.element.parentNode)
  await frames(20)
  sky.set('blue')
  await until(async () => expect(pixelAt(await screenshot(canvas.element), 5, 5)).toEqual([0, 0, 255, 255]))
})

test('in JSX, a spring chases the pointer while paused, with no render or compile', async () => {
  const [handle, onRender] = [createRef(), vi.fn()]
  const scene = (stiffness, time) => (
    <RaymarchCanvas paused time={time} view="silhouette" ref={handle}>
      <Camera position={[3, 2, 4]} />
      <Profiler id="" onRender={onRender}>
        <group position={[1, 0, 0]} rotation={[0.3, 1, 0]} scale={0.5}>
          <Sphere radius={0.3} position={spring({ to: pointer(), stiffness, damping: 2 * Math.sqrt(stiffness) })} />
        </group>
      </Profiler>
    </RaymarchCanvas>
  )
  const { render } = mount(scene(1e-4), 'width:128px;height:96px')
  expectAt(await pictureOf(handle.current), [64, 48])
  const links = countCalls('linkProgram')
  moveTo(90, 30)
  expectAt(await pictureOf(handle.current), [64, 48])
  render(scene(400))
  await handle.current.toBlob()
  onRender.mockClear()
  await until(async () => expectAt(await pictureOf(handle.current), [90, 30]))
  expect([onRender.mock.calls.length, links()]).toEqual([0, 0])

  render(scene(1e-4, 0))
  moveTo(40, 60)
  await handle.current.toBlob()
  expectAt(await pictureOf(handle.current), [40, 60])
})

const ball = (position) => ({
  shapes: [{ type: 'sphere', radius: 0.2, position }],
  camera: { position: [0, 0, 1], target: [0, 0, 0], fov: 2 * Math.atan(2) * (180 / Math.PI), orthographic: true },
  view: 'silhouette',
})
// That camera sees 4 units of height.
const SIZE = { width: 80, height: 80 }

test('with plain three, springs go by uTime, and no edit of a motion or a name compiles', () => {
  const to = (x) => spring({ to: [x, 0, 0], stiffness: 4, damping: 4 })
  const material = new RaymarchMaterial(ball(to(0)))
  expectAt(draw(material, SIZE), [40, 40])
  const links = countCalls('linkProgram')
  material.scene = ball(to(1.5))
  draw(material, { ...SIZE, time: 1 })
  // Critically damped: 1 − (1 + ωt) e^(−ωt) of the way.
  expectAt(draw(material, { ...SIZE, time: 2 }), [40 + 30 * (1 - 3 * Math.exp(-2)), 40])

  const scene = ball([0, wave({ from: 0, to: 1 }), -5])
  scene.shapes[0].name = 'renamed'
  material.scene = {
    version: 1,
    $schema: 'scene.schema.json',
    ...scene,
    shapes: [{ type: 'box', visible: false }, ...scene.shapes],
  }
  expectAt(draw(material, { ...SIZE, time: 2 }), [40, 20])
  expect([material.error, links()]).toEqual([undefined, 0])
  material.dispose()
})

test('a canvas with a spring at rest sleeps, and the pointer wakes it', async () => {
  const canvas = mountScene({ scene: ball(spring({ to: pointer() })) }, '<div style="width:80px;height:80px"></div>')
  await shown(canvas.element.parentNode)
  await asleep()
  moveTo(20, 60)
  await until(async () => expectAt(await screenshot(canvas.element), [20, 60]))
  await asleep()
})

test('under <Raymarch>, a spring asks a canvas that draws on demand for its frames', async () => {
  const scene = (x) => (
    <Canvas frameloop="demand" orthographic camera={{ zoom: 20 }} dpr={1} style={{ background: 'black' }}>
      <Raymarch>
        <Sky color="black" />
        <Sphere radius={0.2} emission={1} position={spring({ to: [x, 0, 0] })} />
      </Raymarch>
    </Canvas>
  )
  const { host, render } = mount(scene(0), 'width:80px;height:80px')
  await until(async () => expectAt(await screenshot(host), [40, 40]))
  render(scene(1))
  await until(async () => expectAt(await screenshot(host), [60, 40]))
  await asleep()
})

test('under reduced motion the clock and sections stand still, and a spring is at its target', async () => {
  const emulate = (value) =>
    cdp().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value }] })
  await emulate('reduce')
  onTestFinished(() => emulate(''))
  const sceneOf = (x) =>
    ball([spring({ to: x, stiffness: 1e-4 }), between(0, 1, { over: { scroll: '#section' } }), rate({ rate: 1e4 })])
  const canvas = mountScene(
    { scene: sceneOf(0) },
    '<div style="position:fixed;top:0;width:80px;height:80px"></div><p id="section" style="height:300vh"></p>',
  )
  onTestFinished(() => scrollTo(0, 0))
  await canvas.toBlob()
  scrollTo(0, innerHeight)
  canvas.update({ scene: sceneOf(1) })
  expectAt(await pictureOf(canvas), [60, 40])
})

test("a 2D shadow's options take motions", () => {
  const material = new Shadow2DMaterial({
    source: 'I',
    lights: [],
    surface: 'white',
    ambient: between('black', 'white'),
  })
  expect(pixelAt(draw(material, { width: 32, height: 32, time: 0.5 }), 0, 0)[0]).toBeCloseTo(99, -0.5)
  material.dispose()
})
