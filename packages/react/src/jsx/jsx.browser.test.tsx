import { Float } from '@react-three/drei/core/Float.js'
import { _roots, useFrame, useThree } from '@react-three/fiber'
import { createContext, createRef, StrictMode, use, useEffect, useRef } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { countCalls, decode, frames, mount, shown, until } from '../../../../tests/support/page.tsx'
import { difference } from '../../../../tests/support/stage.ts'
import { Box, Camera, DirectionalLight, Fog, Plane, PointLight, RaymarchCanvas, Sky, Sphere, Union } from '../index.ts'

const camera = { position: [0, 0, 5], target: [0, 0, 0] }
const ball = (fields) => ({ camera, shapes: [{ type: 'sphere', radius: 0.7, color: 'red', ...fields }] })

/** A canvas at a fixed time, and a way to read it. */
function canvas(props, Wrapper = StrictMode) {
  const ref = createRef()
  const element = (given) => (
    <Wrapper>
      <RaymarchCanvas ref={ref} time={1} {...given} />
    </Wrapper>
  )
  const { host, render } = mount(element(props), 'width:64px;height:32px;float:left')
  return { host, update: (next) => render(element(next)), picture: async () => decode(await ref.current.toBlob()) }
}

/** How far a canvas's picture is from that of a scene given as data. */
const gapTo = async (subject, scene) => difference(await subject.picture(), await canvas({ scene }).picture())

test('JSX compiles to the same shader as the same data, and draws the same pixels', async () => {
  const sources = vi.spyOn(WebGL2RenderingContext.prototype, 'shaderSource')
  onTestFinished(() => sources.mockRestore())
  const compiled = () => sources.mock.calls.splice(0).map(([, source]) => source)
  const position = ({ time }) => [Math.sin(time), 0.6, 0]
  const fromJsx = await canvas({
    children: (
      <>
        <Union blend={0.4} color="hotpink">
          <Sphere radius={0.6} position={[0, 0.7, 0]} />
          <Box size={0.8} round={0.08} position={position} />
        </Union>
        <Plane color="#999" checker="#444" />
        <Fog density={0.004} />
        <Sky color="#123456" />
        <Camera position={[0, 2, 4]} />
        <DirectionalLight position={[1, 2, 1]} />
        <PointLight position={[0, 2, 0]} color="orange" />
      </>
    ),
  }).picture()
  const jsxShaders = compiled()
  const children = [
    { type: 'sphere', radius: 0.6, position: [0, 0.7, 0] },
    { type: 'box', size: 0.8, round: 0.08, position },
  ]
  const fromData = await canvas({
    scene: {
      shapes: [
        { type: 'union', blend: 0.4, color: 'hotpink', children },
        { type: 'plane', color: '#999', checker: '#444' },
      ],
      fog: { density: 0.004 },
      sky: '#123456',
      camera: { position: [0, 2, 4] },
      lights: [
        { type: 'directional', position: [1, 2, 1] },
        { type: 'point', position: [0, 2, 0], color: 'orange' },
      ],
    },
  }).picture()
  expect(jsxShaders.length).toBeGreaterThan(0)
  expect(compiled()).toEqual(jsxShaders)
  expect(fromJsx.pixels).toEqual(fromData.pixels)
})

test('equal props draw and link nothing, and a tweak draws without linking', async () => {
  const scene = (blend) => ({
    children: (
      <Union blend={blend}>
        <Sphere radius={0.5} />
        <Sphere radius={0.5} position={() => [0.9, 0, 0]} />
      </Union>
    ),
  })
  const subject = canvas(scene(0))
  const before = await subject.picture()
  const [links, draws] = [countCalls('linkProgram'), countCalls('drawElements')]
  subject.update(scene(0))
  await frames(6)
  expect(draws()).toBe(0)
  subject.update(scene(0.9))
  await until(async () => expect(difference(await subject.picture(), before)).toBeGreaterThan(1))
  expect(links()).toBe(0)
})

test("the host's context, useFrame, refs and <group> work among the children", async () => {
  const Tint = createContext('blue')
  function Moved() {
    const ref = useRef()
    const { width } = useThree((state) => state.size)
    useFrame(({ clock }) => (ref.current.position.y = (clock.elapsedTime * width) / 128))
    return <Sphere ref={ref} radius={0.35} color={use(Tint)} />
  }
  const children = (
    <>
      <Camera {...camera} />
      <group rotation={[0, 0, -Math.PI / 2]} scale={2}>
        <Moved />
      </group>
    </>
  )
  const subject = canvas({ children }, ({ children: inner }) => <Tint value="red">{inner}</Tint>)
  await shown(subject.host)
  expect(await gapTo(subject, ball({ position: [1, 0, 0] }))).toBeLessThan(2)
  expect(await gapTo(subject, ball())).toBeGreaterThan(10)
})

test("drei's Float moves a shape with the canvas's clock, and links nothing for it", async () => {
  const children = (
    <Float speed={4} floatIntensity={8}>
      <Box size={1} />
    </Float>
  )
  const subject = canvas({ children })
  const before = await subject.picture()
  const links = countCalls('linkProgram')
  subject.update({ children, time: 2.5 })
  await until(async () => expect(difference(await subject.picture(), before)).toBeGreaterThan(1))
  expect(links()).toBe(0)
})

test('what is not visible is left out, by prop, by ancestor or through a ref', async () => {
  const ref = createRef()
  const subject = canvas({
    children: (
      <>
        <Camera {...camera} />
        <Sphere radius={0.7} color="red" />
        <Box visible={false} size={2} />
        <group visible={false}>
          <Plane />
        </group>
        <Box ref={ref} size={2} />
      </>
    ),
  })
  await shown(subject.host)
  ref.current.visible = false
  expect(await gapTo(subject, ball())).toBe(0)
})

test('a suspended child keeps the canvas loading, and the host tree up', async () => {
  const { promise, resolve } = Promise.withResolvers()
  const Late = () => <Sphere radius={use(promise)} color="red" />
  const subject = canvas({
    children: (
      <>
        <Camera {...camera} />
        <Late />
      </>
    ),
  })
  await frames(5)
  expect(subject.host.firstChild.dataset.state).toBe('loading')
  resolve(0.7)
  expect(await gapTo(subject, ball())).toBe(0)
})

const fail = () => {
  throw new Error('Broken')
}
const Throws = () => fail()
const ThrowsOnFrame = () => useFrame(fail)

test.each([
  [
    'a wrong value',
    <Union key="bad">
      <Sphere radius={NaN} />
    </Union>,
    'shapes[1].children[0].radius: expected a number',
  ],
  [
    'a wrong transform in a group',
    <group key="bad">
      <Sphere position={[0, 1]} />
    </group>,
    'shapes[1].position: expected three numbers',
  ],
  ['a child that throws', <Throws key="bad" />, 'Broken'],
  ['a useFrame that throws', <ThrowsOnFrame key="bad" />, 'Broken'],
  ['an HTML element', <div key="bad" />, 'Div'],
])('%s is told once, keeps the picture, and is forgotten when it is fixed', async (_, bad, message) => {
  const onError = vi.fn()
  const props = (extra, color = 'red') => ({
    onError,
    children: (
      <>
        <Camera {...camera} />
        <Sphere radius={0.7} color={color} />
        {extra}
      </>
    ),
  })
  const subject = canvas(props())
  const before = await subject.picture()
  const alert = () => subject.host.querySelector('[role=alert]')?.textContent
  subject.update(props(bad))
  await until(() => expect(alert()).toContain(message))
  subject.update(props(bad))
  await frames(4)
  expect(onError).toHaveBeenCalledOnce()
  expect((await subject.picture()).pixels).toEqual(before.pixels)
  subject.update(props(undefined, 'blue'))
  await until(() => expect(alert()).toBeUndefined())
  expect(difference(await subject.picture(), before)).toBeGreaterThan(10)
})

test("the scene's settings apply to a scene in JSX", async () => {
  const subject = canvas({
    view: 'normals',
    children: (
      <>
        <Camera {...camera} />
        <Sphere radius={0.7} />
      </>
    ),
  })
  expect(await gapTo(subject, { ...ball(), view: 'normals' })).toBe(0)
})

test('with reduced motion a useFrame that ignores the clock stands still', async () => {
  const media = vi.spyOn(window, 'matchMedia').mockReturnValue({ matches: true })
  onTestFinished(() => media.mockRestore())
  const step = vi.fn()
  const Restless = () => useFrame(step)
  await shown(canvas({ time: undefined, children: <Restless /> }).host)
  const steps = step.mock.calls.length
  await frames(5)
  expect([steps > 0, step.mock.calls.length]).toEqual([true, steps])
})

test('unmounting frees the R3F root, and every GPU object that the scene made', async () => {
  const kinds = ['Program', 'Buffer', 'VertexArray']
  const spies = kinds.map((kind) => [countCalls(`create${kind}`), countCalls(`delete${kind}`)])
  const { host, unmount } = mount(
    <StrictMode>
      <RaymarchCanvas>
        <Sphere />
      </RaymarchCanvas>
    </StrictMode>,
  )
  await shown(host)
  unmount()
  expect(spies.map(([created, deleted]) => [created() > 0, created() - deleted()])).toEqual(kinds.map(() => [true, 0]))
  await until(() => expect(_roots.size).toBe(0))
})

test('under StrictMode, children are mounted once, and unmounted with the canvas', async () => {
  let mounted = 0
  function Child() {
    useEffect(() => {
      mounted++
      return () => {
        mounted--
      }
    }, [])
    return <Sphere />
  }
  const { host, render } = mount(
    <StrictMode>
      <RaymarchCanvas>
        <Child />
      </RaymarchCanvas>
    </StrictMode>,
  )
  await shown(host)
  expect(mounted).toBe(1)
  render(null)
  await until(() => expect(mounted).toBe(0))
})
