import { createRef, StrictMode } from 'react'
import { Vector3 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { frames, mount, shown, until } from '../../../../tests/support/page.tsx'
import { Box, Camera, RaymarchCanvas, Sphere, Subtract, Union } from '../index.ts'

const [WIDTH, HEIGHT] = [120, 60]
const EYE = new Vector3(0, 0, 5)
const STYLE = `position:relative;width:${WIDTH}px;height:${HEIGHT}px`

const canvas = (children, props) => (
  <StrictMode>
    <RaymarchCanvas time={0} occlusion={false} {...props}>
      <Camera position={EYE.toArray()} target={[0, 0, 0]} fov={40} />
      {children}
    </RaymarchCanvas>
  </StrictMode>
)

/** The CSS pixel at which the camera sees a point. */
function pixelOf(x, y, z) {
  const scale = HEIGHT / (2 * Math.tan(Math.PI / 9) * (EYE.z - z))
  return { clientX: WIDTH / 2 + scale * x, clientY: HEIGHT / 2 - scale * y }
}

function send(type, place, target = document.elementFromPoint(place.clientX, place.clientY)) {
  target.dispatchEvent(new PointerEvent(type, { ...place, bubbles: true, composed: true }))
}

async function clicked(handler, place) {
  handler.mockClear()
  send('click', place)
  await until(() => expect(handler).toHaveBeenCalled())
  return handler.mock.calls[0][0]
}

/** That the hit is under the pointer, and `radius` from `centre`. A negative radius is a hollow's. */
function expectOnBall({ point, normal, nativeEvent }, centre, radius) {
  const { clientX, clientY } = pixelOf(...point)
  expect(Math.hypot(clientX - nativeEvent.clientX, clientY - nativeEvent.clientY)).toBeLessThan(0.01)
  const outward = point.clone().sub(new Vector3(...centre))
  expect(outward.length()).toBeCloseTo(Math.abs(radius), 1)
  expect(normal.distanceTo(outward.divideScalar(radius))).toBeLessThan(0.03)
}

test('a click has the point and normal of the carved and the blended surface, and bubbles', async () => {
  const [onClick, onCutter, cutter, carved] = [vi.fn(), vi.fn(), createRef(), createRef()]
  const { host } = mount(
    canvas(
      <Union onClick={onClick}>
        <Subtract ref={carved} position={[-2, 0, 0]} onClick={(event) => onCutter(event.eventObject)}>
          <Box size={2} />
          <Sphere ref={cutter} radius={0.7} position={[0, 0, 1]} />
        </Subtract>
        <Union blend={0.8}>
          <Sphere radius={0.5} position={[1, 0.55, 0]} />
          <Sphere radius={0.5} position={[1, -0.55, 0]} />
        </Union>
        <Sphere radius={0.4} position={[2.6, 0, 0]} onClick={(event) => (event.stopPropagation(), onCutter('kept'))} />
      </Union>,
    ),
    STYLE,
  )
  await shown(host)

  const hollow = await clicked(onClick, pixelOf(-2, 0, 0.3))
  expectOnBall(hollow, [-2, 0, 1], -0.7)
  expect(hollow.distance).toBeCloseTo(hollow.point.distanceTo(EYE), 3)
  expect([hollow.object, hollow.node.type]).toEqual([cutter.current, 'sphere'])
  expect(onCutter).toHaveBeenLastCalledWith(carved.current)

  // Between the balls there is only the blend, which lowers their field by a quarter of k.
  const neck = Math.sqrt(0.7 ** 2 - 0.55 ** 2)
  expectOnBall(await clicked(onClick, pixelOf(1, 0, neck)), [1, 0, 0], neck)

  // Clicks keep their order, so once the last has arrived the others have had their turn.
  send('click', pixelOf(0, 1.5, 0))
  send('click', pixelOf(2.6, 0, 0))
  send('pointerdown', pixelOf(-2, 0, 1))
  send('click', pixelOf(1, 0, 0))
  expect((await clicked(onClick, pixelOf(-2, 0.85, 1))).node.type).toBe('box')
  expect(onClick).toHaveBeenCalledOnce()
  expect(onCutter).toHaveBeenCalledWith('kept')
})

test('over and out follow a real pointer, and shapes that move under a still one', async () => {
  const log = []
  const noting = (name) => ({ onPointerOver: () => log.push(`+${name}`), onPointerOut: () => log.push(`-${name}`) })
  const right = createRef()
  const { host, unmount } = mount(
    canvas(
      <Union {...noting('both')}>
        <Sphere position={[-1.5, 0, 0]} radius={1} {...noting('left')} />
        <Sphere ref={right} position={[1.5, 0, 0]} radius={1} {...noting('right')} />
      </Union>,
    ),
    STYLE,
  )
  await shown(host)
  const expectNext = async (...entries) => {
    await until(() => expect(log).toEqual(entries))
    log.length = 0
  }
  await userEvent.hover(host, { position: { x: 60, y: 3 } })
  log.length = 0
  await userEvent.hover(host, { position: { x: 35, y: 30 } })
  await expectNext('+left', '+both')
  await userEvent.hover(host, { position: { x: 85, y: 30 } })
  await expectNext('-left', '+right')
  right.current.position.y = 3
  await expectNext('-right', '-both')
  right.current.position.y = 0
  await expectNext('+right', '+both')
  unmount()
  await expectNext('-right', '-both')
})

test("a background hears clicks through its section's text, but not those on its buttons or on other things", async () => {
  const onClick = vi.fn()
  const over = { position: 'absolute', inset: 0, margin: 0 }
  const { host } = mount(
    <>
      <section style={over}>
        {canvas(<Box size={[9, 9, 1]} onClick={onClick} />, { background: true })}
        <p style={over}>Words</p>
        <button style={{ ...over, width: 30 }}>Buy</button>
      </section>
      <aside style={{ ...over, left: 90 }} />
    </>,
    STYLE,
  )
  await shown(host)
  send('click', { clientX: 10, clientY: 10 })
  send('click', { clientX: 110, clientY: 10 })
  const { nativeEvent } = await clicked(onClick, { clientX: 60, clientY: 30 })
  expect(nativeEvent.target.tagName).toBe('P')
  expect(onClick).toHaveBeenCalledOnce()
})

test('a crowd tells its shapes apart', async () => {
  const onClick = vi.fn()
  const places = Array.from({ length: 15 }, (_, index) => [(index % 5) - 2, Math.floor(index / 5) - 1, 0])
  const balls = places.map((place, index) => (
    <Sphere key={index} radius={0.4} position={place} onClick={() => onClick(index)} />
  ))
  await shown(mount(canvas(<Union blend={0.1}>{balls}</Union>), STYLE).host)
  for (const [index, place] of places.entries()) expect(await clicked(onClick, pixelOf(...place))).toBe(index)
})

test('with no handler nothing listens or is read, and only a handler for hovering sends rays as the pointer moves', async () => {
  const spies = [vi.spyOn(document, 'addEventListener'), vi.spyOn(WebGL2RenderingContext.prototype, 'readPixels')]
  const [listens, reads] = spies
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  const { host, render } = mount(canvas(<Sphere />), STYLE)
  await shown(host)
  for (const type of ['pointermove', 'click']) send(type, pixelOf(0, 0, 0))
  await frames(2)
  expect(listens.mock.calls.map(([type]) => type)).not.toContain('click')
  expect(reads).not.toHaveBeenCalled()

  const onClick = vi.fn()
  render(canvas(<Sphere onClick={onClick} />))
  await until(() => (send('click', pixelOf(0, 0, 0)), expect(onClick).toHaveBeenCalled()))
  reads.mockClear()
  send('pointermove', pixelOf(0.1, 0, 0))
  await frames(2)
  expect(reads).not.toHaveBeenCalled()
})
