import { AccumulativeShadows, RandomizedLight } from '@react-three/drei/core/AccumulativeShadows.js'
import { ContactShadows } from '@react-three/drei/core/ContactShadows.js'
import { Float } from '@react-three/drei/core/Float.js'
import { OrbitControls } from '@react-three/drei/core/OrbitControls.js'
import { TransformControls } from '@react-three/drei/core/TransformControls.js'
import { Canvas } from '@react-three/fiber'
import { EffectComposer, Vignette } from '@react-three/postprocessing'
import { createRef, StrictMode } from 'react'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { countCalls, decode, frames, mount, until } from '../../../../tests/support/page.tsx'
import { difference, pixelAt } from '../../../../tests/support/stage.ts'
import { Box, Extrude, Raymarch, Sphere } from '../index.ts'

const SQUARE = '<svg viewBox="0 0 24 24"><rect width="24" height="24"/></svg>'

/** A canvas that draws on demand, where a unit is 20 pixels. */
async function host(children) {
  let state
  const element = (inside) => (
    <StrictMode>
      <Canvas
        orthographic
        flat
        shadows="percentage"
        dpr={1}
        frameloop="demand"
        camera={{ zoom: 20 }}
        gl={{ preserveDrawingBuffer: true, antialias: false }}
        onCreated={(created) => (state = created)}
      >
        {inside}
      </Canvas>
    </StrictMode>
  )
  const mounted = mount(element(children), 'width:120px;height:80px')
  await until(() => expect(state).toBeDefined())
  const picture = async () => decode(await new Promise((resolve) => state.gl.domElement.toBlob(resolve)))
  const colorAt = async (x, y) => pixelAt(await picture(), 60 + 20 * x, 40 + 20 * y)
  const expectAt = (x, y, isCovered) => until(async () => expect((await colorAt(x, y))[3]).toBe(isCovered ? 255 : 0))
  return { ...mounted, state, picture, colorAt, expectAt, update: (next) => mounted.render(element(next)) }
}

test('on demand, it draws when a prop changes or an image arrives, rests otherwise, and leaves nothing behind', async () => {
  const { state, update, expectAt } = await host(null)
  const held = () => [state.gl.info.memory.textures, state.gl.info.memory.geometries, state.gl.info.programs.length]
  const before = held()
  const scene = (x) => (
    <Raymarch>
      <Extrude svg={SQUARE} position={[x, 0, 0]} onClick={() => {}} />
    </Raymarch>
  )
  update(scene(-2))
  await expectAt(-2, 0, true)
  update(scene(2))
  await expectAt(2, 0, true)
  await expectAt(-2, 0, false)
  await until(() => expect(state.get().internal.frames).toBe(0))
  const draws = countCalls('drawElements')
  await frames(5)
  expect(draws()).toBe(0)

  update(null)
  await until(() => expect(held()).toEqual(before))
})

test('postprocessing shows the same colours as the screen', async () => {
  const scene = <Raymarch scene={{ shapes: [{ type: 'sphere', radius: 1.8, color: '#c86432' }] }} />
  const { update, picture, expectAt, state } = await host(scene)
  await expectAt(0, 0, true)
  const direct = await picture()
  const targets = vi.spyOn(state.gl, 'setRenderTarget')
  update(
    <>
      {scene}
      <EffectComposer multisampling={4}>
        <Vignette darkness={0} offset={0} />
      </EffectComposer>
    </>,
  )
  await until(
    () => (state.invalidate(), expect(targets.mock.calls.some(([target]) => target?.samples === 4)).toBe(true)),
  )
  const composed = await picture()
  for (const [x, y] of [
    [60, 40],
    [45, 55],
    [80, 25],
  ])
    pixelAt(composed, x, y).forEach((level, channel) =>
      expect(Math.abs(level - pixelAt(direct, x, y)[channel])).toBeLessThanOrEqual(2),
    )
  expect(pixelAt(composed, 2, 2)[3]).toBe(0)
})

test("drei's controls move the camera and the shapes", async () => {
  const [box, orbit] = [createRef(), createRef()]
  const scene = (floats) => (
    <>
      <Raymarch>
        <Box ref={box} size={0.8} />
        <Float enabled={floats} autoInvalidate floatingRange={[1.4, 1.4]} rotationIntensity={0}>
          <Sphere radius={0.4} position={[-2, 0, 0]} />
        </Float>
      </Raymarch>
      <TransformControls object={box} size={3} />
      <OrbitControls ref={orbit} makeDefault enableDamping={false} />
    </>
  )
  const { host: element, update, expectAt } = await host(scene(false))
  await expectAt(-2, 0, true)
  await userEvent.dragAndDrop(element, element, { sourcePosition: { x: 80, y: 40 }, targetPosition: { x: 110, y: 40 } })
  expect(box.current.position.x).toBeCloseTo(1.5, 1)
  await expectAt(1.2, -0.3, true)
  await expectAt(-0.3, -0.3, false)

  orbit.current.setAzimuthalAngle(Math.PI)
  await expectAt(2, 0, true)
  update(scene(true))
  await expectAt(2, 1.4, true)
})

// Each is drawn only once, so the shapes have to be there from the start.
const SHADOWS = {
  contact: <ContactShadows frames={1} position-y={-0.01} scale={6} far={2} resolution={64} />,
  accumulative: (
    <AccumulativeShadows frames={2} scale={6} resolution={64}>
      <RandomizedLight amount={1} radius={0} ambient={0} position={[1, 5, 0]} size={3} mapSize={128} />
    </AccumulativeShadows>
  ),
}

test.for(Object.keys(SHADOWS))("drei's %s shadows see a shape as they see a mesh", async (name) => {
  const shadowOf = async (ball) => {
    const { state, picture, expectAt, unmount } = await host(
      <>
        {SHADOWS[name]}
        <group name="ball" position={[1, 0.9, 0.5]}>
          {ball}
        </group>
      </>,
    )
    await expectAt(1, 0.9, true)
    state.camera.position.set(0, 5, 0)
    state.camera.lookAt(0, 0, 0)
    state.scene.getObjectByName('ball').visible = false
    state.gl.render(state.scene, state.camera)
    const { pixels } = await picture()
    unmount()
    return pixels.filter((_, at) => at % 4 === 3)
  }
  const expected = await shadowOf(
    <mesh castShadow>
      <sphereGeometry args={[0.8, 48, 24]} />
    </mesh>,
  )
  const seen = await shadowOf(
    <Raymarch castShadow>
      <Sphere radius={0.8} />
    </Raymarch>,
  )
  expect(expected.filter((alpha) => alpha > 60).length).toBeGreaterThan(400)
  expect(seen.filter((alpha, at) => Math.abs(alpha - expected[at]) > 40).length).toBeLessThan(40)
})

test('a click reaches a shape in world coordinates, unless a mesh hides it', async () => {
  const onClick = vi.fn()
  const { host: element, expectAt } = await host(
    <>
      <Raymarch position={[1, 0, 0]}>
        <Sphere radius={1.5} onClick={onClick} />
      </Raymarch>
      <mesh position={[0, 0, 2]}>
        <planeGeometry />
      </mesh>
    </>,
  )
  await expectAt(2, 0, true)
  for (const x of [60, 98]) await userEvent.click(element, { position: { x, y: 40 } })
  await until(() => expect(onClick).toHaveBeenCalled())
  const [[{ point, normal }], ...others] = onClick.mock.calls
  expect(others).toEqual([])
  expect([...point, ...normal]).toEqual([1.9, 0, 1.2, 0.6, 0, 0.8].map((part) => expect.closeTo(part, 1)))
})

test('a mistake is reported once, and the last good picture stays', async () => {
  const onError = vi.fn()
  const scene = (radius) => (
    <Raymarch onError={onError}>
      <Sphere radius={radius} />
    </Raymarch>
  )
  const { update, picture, expectAt } = await host(scene(1))
  await expectAt(0, 0, true)
  const good = await picture()
  update(scene(NaN))
  await until(() => expect(onError).toHaveBeenCalled())
  update(scene(NaN))
  await frames(3)
  expect(onError.mock.calls).toEqual([[expect.objectContaining({ path: 'shapes[0].radius' })]])
  expect(difference(await picture(), good)).toBe(0)
})

test('a prop that is taken away goes back to its default, as on a mesh', async () => {
  const ref = createRef()
  const scene = (props) => <Raymarch ref={ref} scene={{ shapes: [{ type: 'sphere' }] }} {...props} />
  const { update, expectAt } = await host(scene({ scale: 4, visible: true }))
  await expectAt(1.5, 0, true)
  update(scene({}))
  await expectAt(1.5, 0, false)
  expect([ref.current.scale.x, ref.current.visible]).toEqual([1, true])
})
