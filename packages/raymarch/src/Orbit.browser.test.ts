import { Spherical, Vector3 } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { Orbit } from './Orbit.ts'

function setUp() {
  const element = document.body.appendChild(document.createElement('div'))
  element.style.cssText = 'width:200px;height:100px;cursor:help'
  const orbit = new Orbit(element, () => {})
  onTestFinished(() => (orbit.dispose(), element.remove()))
  const point = (type, clientX, clientY, fields) =>
    (type === 'down' ? element : document.body).dispatchEvent(
      new PointerEvent(`pointer${type}`, { clientX, clientY, buttons: 1, bubbles: true, ...fields }),
    )
  const wheel = (fields) => element.dispatchEvent(new WheelEvent('wheel', { cancelable: true, ...fields }))
  const view = () => {
    const offset = new Vector3().setFromSphericalCoords(4, 1, 0)
    orbit.move(offset)
    return new Spherical().setFromVector3(offset)
  }
  return { element, orbit, point, wheel, view }
}

const viewOf = (radius, phi, theta) => ({
  radius: expect.closeTo(radius),
  phi: expect.closeTo(phi),
  theta: expect.closeTo(theta),
})

test('a drag of its height is half a turn, goes on outside it, and ends with the release', () => {
  const { point, view } = setUp()
  point('down', 100, 50)
  point('move', 125, 60)
  expect(view()).toMatchObject(viewOf(4, 1 - Math.PI / 10, -Math.PI / 4))
  point('up', 125, 60)
  point('move', 0, 0)
  expect(view()).toMatchObject(viewOf(4, 1 - Math.PI / 10, -Math.PI / 4))
})

test('another button, or a release that never arrived, drags nothing', () => {
  const { point, view } = setUp()
  point('down', 100, 50, { button: 2, buttons: 2 })
  point('move', 150, 50, { buttons: 2 })
  point('down', 100, 50)
  point('move', 150, 50, { buttons: 0 })
  expect(view()).toMatchObject(viewOf(4, 1, 0))
})

test('it stops short of the pole and the floor, and comes back at once', () => {
  const { point, view } = setUp()
  point('down', 0, 0)
  point('move', 0, 900)
  expect(view().phi).toBeCloseTo(0.02)
  point('move', 0, 890)
  expect(view().phi).toBeCloseTo(0.02 + Math.PI / 10)
  point('move', 0, -900)
  expect(view().phi).toBeCloseTo(Math.PI / 2 - 0.02)
})

test('the wheel zooms in place of scrolling, in any unit and within limits', () => {
  const { wheel, view } = setUp()
  expect(wheel({ deltaY: 160 })).toBe(false)
  expect(view().radius).toBeCloseTo(4 * Math.exp(0.16))
  wheel({ deltaY: -10, deltaMode: WheelEvent.DOM_DELTA_LINE })
  expect(view().radius).toBeCloseTo(4)
  wheel({ deltaY: -10, ctrlKey: true })
  expect(view().radius).toBeCloseTo(4 * Math.exp(-0.1))
  wheel({ deltaY: 1e9 })
  expect(view().radius).toBeCloseTo(20)
})

test('a pinch zooms by the spread of the fingers without turning, and the finger that stays drags on', () => {
  const { point, view } = setUp()
  point('down', 80, 50, { pointerId: 1 })
  point('down', 120, 50, { pointerId: 2 })
  point('move', 60, 50, { pointerId: 1 })
  point('move', 140, 50, { pointerId: 2 })
  expect(view()).toMatchObject(viewOf(2, 1, 0))
  point('cancel', 140, 50, { pointerId: 2 })
  point('move', 35, 50, { pointerId: 1 })
  expect(view()).toMatchObject(viewOf(2, 1, Math.PI / 4))
})

test('it leaves the element as it found it', () => {
  const { element, orbit, wheel } = setUp()
  expect(element.style.touchAction).toBe('none')
  orbit.dispose()
  expect([element.style.touchAction, element.style.cursor, wheel({ deltaY: 1 })]).toEqual(['', 'help', true])
})
