// The kit works with what React and React Three Fiber people use.
import { animated, useSpring } from '@react-spring/three'
import { MeshReflectorMaterial } from '@react-three/drei/core/MeshReflectorMaterial.js'
import { View } from '@react-three/drei/web/View.js'
import { Canvas } from '@react-three/fiber'
import { EffectComposer, Vignette } from '@react-three/postprocessing'
import { Camera, Raymarch, RaymarchCanvas, Sky, Sphere, Union } from 'raymarch-kit'
import { RaymarchMaterial, ShadertoyMaterial, Shadow2DMaterial } from 'raymarch-kit/three'
import { createRef, useImperativeHandle, useState } from 'react'
import { flushSync } from 'react-dom'
import { Mesh, OrthographicCamera, PlaneGeometry, WebGLRenderTarget } from 'three'
import { WebGPURenderer } from 'three/webgpu'
import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { renderer } from '../support/stage.ts'
import { countCalls, decode, frames, mount, screenshot, shown, until } from '../support/page.tsx'
import { pixelAt } from '../support/stage.ts'

const FRONT = <Camera position={[0, 0, 4]} target={[0, 0, 0]} />
const GLOWING = { color: 'black', specular: 0, emission: '#0f0' }
const GREEN = [0, 255, 0, 255]
const STAMP = { 'data-sentry-element': 'Sphere', 'data-sentry-source-file': 'App.tsx' }
const middleOf = (picture) => pixelAt(picture, picture.width / 2, picture.height / 2)

test("the props that Sentry's plugin stamps on every element change nothing", async () => {
  const [onError, ref] = [vi.fn(), createRef()]
  mount(
    <RaymarchCanvas ref={ref} onError={onError} {...STAMP}>
      <Camera position={[0, 0, 4]} target={[0, 0, 0]} {...STAMP} />
      <Sky color="red" {...STAMP} />
      <group {...STAMP}>
        <Union {...STAMP}>
          <Sphere {...GLOWING} {...STAMP} />
        </Union>
      </group>
    </RaymarchCanvas>,
  )
  const { host } = mount(
    <Canvas flat frameloop="demand">
      <Raymarch onError={onError} {...STAMP}>
        <Sphere radius={2} {...GLOWING} {...STAMP} />
      </Raymarch>
    </Canvas>,
  )
  expect(middleOf(await decode(await ref.current.toBlob()))).toEqual(GREEN)
  await until(async () => expect(middleOf(await screenshot(host))).toEqual(GREEN))
  expect(onError).not.toHaveBeenCalled()
})

const AnimatedSphere = animated(Sphere)

test.each([
  [
    'a group',
    (x) => (
      <animated.group position-x={x}>
        <Sphere {...GLOWING} />
      </animated.group>
    ),
  ],
  ['a shape', (x) => <AnimatedSphere {...GLOWING} position={x.to((at) => [at, 0, 0])} />],
])('react-spring moves %s, even in a paused canvas', async (_, element) => {
  const springs = createRef()
  function Sprung() {
    const [{ x }, api] = useSpring(() => ({ x: 20, config: { duration: 100 } }))
    useImperativeHandle(springs, () => api)
    return element(x)
  }
  const { host } = mount(
    <RaymarchCanvas paused>
      {FRONT}
      <Sprung />
    </RaymarchCanvas>,
  )
  await shown(host)
  await frames(30)
  expect(middleOf(await screenshot(host))).not.toEqual(GREEN)
  springs.current.start({ x: 0 })
  await until(async () => expect(middleOf(await screenshot(host))).toEqual(GREEN))
})

test('toBlob saves what was just rendered, whether a prop, a child’s state or the structure changed', async () => {
  const [ref, setter] = [createRef(), createRef()]
  function Ball({ red }) {
    const [green, setGreen] = useState(0)
    useImperativeHandle(setter, () => setGreen)
    return <Sphere {...GLOWING} emission={`rgb(${red} ${green} 0)`} />
  }
  const app = (red, cover) => (
    <RaymarchCanvas ref={ref} time={0}>
      {FRONT}
      <Ball red={red} />
      {cover && <Sphere {...GLOWING} radius={1} />}
    </RaymarchCanvas>
  )
  const saved = async () => middleOf(await decode(await ref.current.toBlob()))
  const { render } = mount(app(0))
  expect(await saved()).toEqual([0, 0, 0, 255])
  for (let level = 10; level <= 100; level += 10) {
    // From a frame, as a recorder would, so that the next frame follows soonest.
    await frames()
    render(app(level))
    expect(await saved()).toEqual([level, level - 10, 0, 255])
    flushSync(() => setter.current(level))
    expect(await saved()).toEqual([level, level, 0, 255])
  }
  render(app(0, true))
  expect(await saved()).toEqual(GREEN)
})

test('<EffectComposer> among the children is an error that points to <Raymarch>', async () => {
  const onError = vi.fn()
  mount(
    <RaymarchCanvas onError={onError}>
      <Sphere />
      <EffectComposer>
        <Vignette />
      </EffectComposer>
    </RaymarchCanvas>,
  )
  await until(() => expect(onError).toHaveBeenCalled())
  expect(onError.mock.calls).toEqual([[expect.objectContaining({ message: expect.stringContaining('<Raymarch>') })]])
})

test('under WebGPURenderer, <Raymarch> gives one error and the host draws on', async () => {
  const [onError, complain] = [vi.fn(), vi.spyOn(console, 'error')]
  onTestFinished(() => complain.mockRestore())
  const { host } = mount(
    <Canvas flat gl={({ canvas }) => new WebGPURenderer({ canvas, forceWebGL: true }).init()}>
      <Raymarch onError={onError}>
        <Sphere radius={3} />
        <mesh scale={3}>
          <planeGeometry />
          <meshBasicMaterial color="#0f0" />
        </mesh>
      </Raymarch>
    </Canvas>,
  )
  await until(async () => expect(middleOf(await screenshot(host))).toEqual(GREEN))
  await frames(5)
  expect(onError.mock.calls).toEqual([[expect.objectContaining({ message: expect.stringContaining('WebGLRenderer') })]])
  expect(complain).not.toHaveBeenCalled()
})

test("in drei's <View>, a click lands where the view shows the shape", async () => {
  const onClick = vi.fn()
  const { host, render } = mount(null, 'position:relative;width:200px;height:100px')
  render(
    <>
      <View style={{ position: 'absolute', left: 140, top: 10, width: 40, height: 40 }}>
        <Raymarch>
          <Sphere radius={2} {...GLOWING} onClick={onClick} />
        </Raymarch>
      </View>
      <Canvas flat dpr={1} eventSource={host} style={{ position: 'absolute' }}>
        <View.Port />
      </Canvas>
    </>,
  )
  await until(async () => expect(pixelAt(await screenshot(host), 160, 70)).toEqual(GREEN))
  for (const position of [
    { x: 100, y: 50 },
    { x: 160, y: 30 },
  ])
    await userEvent.click(host, { position })
  await until(() => expect(onClick).toHaveBeenCalled())
  expect(onClick.mock.calls.map(([{ point: hit }]) => hit.toArray())).toEqual([
    [0, 0, 2].map((part) => expect.closeTo(part, 1)),
  ])
})

test('beside a mirror, no target is made again once both sizes are known', async () => {
  const textures = countCalls('createTexture')
  const times = new Set()
  mount(
    <Canvas dpr={1} camera={{ position: [0, 2, 5] }}>
      <Raymarch>
        <Sphere position={({ time }) => (times.add(time), [Math.sin(time), 1, 0])} />
      </Raymarch>
      <mesh rotation-x={-Math.PI / 2} scale={10}>
        <planeGeometry />
        <MeshReflectorMaterial resolution={16} />
      </mesh>
    </Canvas>,
  )
  await until(() => expect(times.size).toBeGreaterThan(8))
  const [made, drawn] = [textures(), times.size]
  await until(() => expect(times.size).toBeGreaterThan(drawn + 20))
  expect(textures()).toBe(made)
})

test.each([
  ['viewport', () => renderer.setViewport(8, 0, 8, 8)],
  ['scissor', () => (renderer.setScissor(8, 0, 8, 8), renderer.setScissorTest(true))],
])('a %s that was set on a bound target is kept', (_, limit) => {
  const [target, material] = [new WebGLRenderTarget(16, 8), new RaymarchMaterial({ shapes: [], sky: '#0f0' })]
  onTestFinished(
    () => (renderer.setScissorTest(false), renderer.setRenderTarget(null), target.dispose(), material.dispose()),
  )
  renderer.setRenderTarget(target)
  limit()
  renderer.render(new Mesh(new PlaneGeometry(2, 2), material), new OrthographicCamera(-1, 1, 1, -1, 0, 1))
  const row = new Uint8Array(4 * 16)
  renderer.readRenderTargetPixels(target, 0, 4, 16, 1, row)
  expect([2, 12].map((x) => pixelAt({ width: 16, pixels: row }, x, 0))).toEqual([[0, 0, 0, 0], GREEN])
  expect(target.viewport.toArray()).toEqual([0, 0, 16, 8])
})

const toy = (code) => `void mainImage(out vec4 color, vec2 at) { color = ${code}; }`

test.each([
  [
    'ShadertoyMaterial',
    () =>
      new ShadertoyMaterial(
        { bufferA: toy('vec4(0, 1, 0, 1)'), image: toy('texture(iChannel0, vec2(0.5))') },
        { channels: ['bufferA'] },
      ),
  ],
  ['RaymarchMaterial', () => new RaymarchMaterial({ shapes: [], sky: '#0f0' })],
  [
    'Shadow2DMaterial',
    () => new Shadow2DMaterial({ source: 'i', lights: [], ambient: '#0f0', surface: '#fff', fill: '#0f0' }),
  ],
])('a %s that is made in each render leaks nothing, and draws again if it comes back', async (_, create) => {
  const [made, deleted, ref] = [countCalls('createTexture'), countCalls('deleteTexture'), createRef()]
  const { render } = mount(null)
  const first = create()
  let held
  for (const material of [first, create(), create(), create(), first]) {
    // At a size that never changes, no picture is left half refined, which takes one more texture.
    render(<RaymarchCanvas ref={ref} material={material} paused resolution={1} />)
    expect(middleOf(await decode(await ref.current.toBlob()))).toEqual(GREEN)
    held ??= made() - deleted()
    await until(() => expect(made() - deleted()).toBe(held))
  }
})
