// The canvas obeys the page, wherever it is mounted and however the page is transformed or scrolled.
import { toCanvas } from 'html-to-image'
import Lenis from 'lenis'
import { Camera, RaymarchCanvas, Sphere } from 'raymarch-kit'
import { createPortal } from 'react-dom'
import { renderToString } from 'react-dom/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { addCss, asleep, frames, mount, painted, screenshot, shown, until } from '../support/page.tsx'
import { difference, pixelAt } from '../support/stage.ts'

const GREEN = [0, 255, 0, 255]
const green = () => painted('vec4(0.0, 1.0, 0.0, 1.0)')
const boxOf = (element) => ['left', 'top', 'width', 'height'].map((side) => element.getBoundingClientRect()[side])
const closeTo = (numbers) => numbers.map((number) => expect.closeTo(number, 1))

function point(target, type, { x, y }) {
  const { PointerEvent } = target.ownerDocument.defaultView
  target.dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, bubbles: true, composed: true }))
}

test.each([
  ['a plain rule', (rule) => rule],
  ["Tailwind's layers", (rule) => `@layer theme, base, components, utilities; @layer utilities { ${rule} }`],
])('a class sizes and places the canvas by %s, in the server’s HTML and in the browser', async (_, wrap) => {
  addCss(wrap('.card { width: 120px; height: 96px } .corner { position: fixed; left: 10px; top: 20px }'))
  const app = (
    <>
      <RaymarchCanvas className="card" material={green()} />
      <RaymarchCanvas background className="card corner" material={green()} />
      <RaymarchCanvas background className="unrelated" material={green()} />
    </>
  )
  const expected = [
    [0, 0, 120, 96],
    [10, 20, 120, 96],
    [0, 0, 240, 96],
  ]
  const { host, render, unmount } = mount(null, 'position:relative;width:240px')
  render(app)
  expect([...host.children].map(boxOf)).toEqual(expected)
  await until(() => expect([...host.querySelectorAll('canvas')].map(({ width }) => width)).toEqual([120, 120, 240]))
  unmount()
  const server = mount(null, 'position:relative;width:240px').host
  server.innerHTML = renderToString(app)
  expect([...server.children].map(boxOf)).toEqual(expected)
})

test('a class in a layer of any name wins', () => {
  addCss('@layer mine { .card { height: 7px } }')
  expect(boxOf(mount(<RaymarchCanvas className="card" material={green()} />).host.firstChild)).toEqual([0, 0, 64, 7])
})

const SECTION = 'position:relative;width:64px;height:32px;background:red'

function createIframe(host) {
  const frame = host.appendChild(document.createElement('iframe'))
  frame.style.cssText = 'display:block;border:0;width:64px;height:32px'
  frame.contentDocument.body.style.margin = '0'
  return frame.contentDocument.body
}

/** Each gives the section that a background is to cover, and what to call after it has mounted there. */
const TREES = {
  'an iframe': (host, section) => void createIframe(host).append(section),
  'an element that moves into an iframe after mounting': (host, section) => () => createIframe(host).append(section),
  'an open shadow root': (host, section) => void host.attachShadow({ mode: 'open' }).append(section),
  'a closed shadow root': (host, section) => void host.attachShadow({ mode: 'closed' }).append(section),
  'a slot of a web component': (host, section) => {
    host.attachShadow({ mode: 'open' }).innerHTML = `<div style="${SECTION}"><slot></slot></div>`
    section.style.cssText = 'height:32px'
    host.append(section)
  },
}

test.each(Object.keys(TREES))('in %s, a background shows, follows the pointer and takes clicks', async (tree) => {
  const { host } = mount(null)
  const [section, onClick, pointers] = [document.createElement('section'), vi.fn(), []]
  section.style.cssText = SECTION
  const afterMount = TREES[tree](host, section)
  const canvas = (
    <RaymarchCanvas background>
      <Camera position={[0, 0, 2]} target={[0, 0, 0]} />
      <Sphere
        radius={({ pointer }) => (pointers.push(pointer), 1.9)}
        color="black"
        specular={0}
        emission="#0f0"
        onClick={onClick}
      />
    </RaymarchCanvas>
  )
  mount(createPortal(canvas, section), 'height:0')
  afterMount?.()
  await shown(section)
  await until(async () => expect(pixelAt(await screenshot(host), 32, 16)).toEqual(GREEN))
  point(section, 'pointermove', { x: 48, y: 8 })
  await until(() => expect(pointers.at(-1)).toEqual([0.5, 0.5]))
  point(section, 'click', { x: 32, y: 16 })
  await until(() => expect(onClick).toHaveBeenCalledOnce())
})

test.each(['rotate(120deg) scale(0.8)', 'scaleX(-1) skewY(20deg)', 'perspective(150px) rotateY(40deg) rotateX(20deg)'])(
  'the pointer is where the visitor sees it under %s',
  async (transform) => {
    const material = painted('vec4(uMouse, 0, 1)')
    const { host } = mount(
      <>
        <RaymarchCanvas material={material} resolution={1} />
        <i style={{ position: 'absolute', left: 75, bottom: 20 }} />
      </>,
      `width:100px;height:60px;margin:50px;transform:${transform}`,
    )
    await shown(host)
    point(host, 'pointermove', host.querySelector('i').getBoundingClientRect())
    await until(() => expect(material.uniforms.uMouse.value.toArray()).toEqual(closeTo([75, 20])))
  },
)

test('with Lenis, a wheel over the controls zooms and leaves the page where it is', async () => {
  const scene = { shapes: [{ type: 'sphere' }], camera: { controls: true } }
  const { host } = mount(
    <>
      <RaymarchCanvas scene={scene} style={{ height: 32 }} />
      <p style={{ height: 32 }} />
    </>,
    'width:64px;height:4000px',
  )
  const lenis = new Lenis({ autoRaf: true })
  onTestFinished(() => (lenis.destroy(), scrollTo(0, 0)))
  await shown(host)
  const before = await screenshot(host.firstChild)
  await userEvent.wheel(host.firstChild, { delta: { y: 300 } })
  await until(async () => expect(difference(await screenshot(host.firstChild), before)).toBeGreaterThan(1))
  expect([lenis.targetScroll, scrollY]).toEqual([0, 0])
  await userEvent.wheel(host.lastChild, { delta: { y: 300 } })
  await until(() => expect(lenis.targetScroll).toBeGreaterThan(0))
})

test.each([
  ['in a fixed wrapper', 'position:fixed;inset:0;overflow:hidden', {}],
  ['in a clipped wrapper', 'height:100vh;overflow:hidden', {}],
  ['that is itself fixed', '', { position: 'fixed', top: 0, width: 64 }],
])('scroll follows content %s that a library moves by a transform', async (_, wrapper, style) => {
  const material = painted('vec4(uScroll)')
  const { host } = mount(
    <main style={{ ...style, height: 5000 }}>
      <RaymarchCanvas material={material} resolution={0.1} style={{ height: 200 }} />
      <div style={{ height: 2 * innerHeight }} />
    </main>,
    wrapper,
  )
  await shown(host)
  expect(material.uniforms.uScroll.value).toBe(0)
  host.firstChild.style.transform = 'translate3d(0, -50px, 0)'
  await until(() => expect(material.uniforms.uScroll.value).toBe(0.25))
})

test('a still canvas sharpens when an ancestor is scaled up, and not when one is turned or shrunk', async () => {
  const { host } = mount(<RaymarchCanvas scene={{ shapes: [] }} paused />)
  await shown(host)
  const canvas = host.querySelector('canvas')
  for (const [transform, width] of [
    ['scale(2)', 128],
    ['rotate(45deg)', 64],
    ['scale(0.5)', 64],
  ]) {
    await asleep()
    host.style.transform = transform
    await frames(2)
    await asleep()
    expect(canvas.width).toBe(width)
  }
})

test('html-to-image copies the picture', async () => {
  const { host } = mount(<RaymarchCanvas background material={green()} />, SECTION)
  await shown(host)
  await frames(3)
  const copy = await toCanvas(host, { skipFonts: true })
  expect([...copy.getContext('2d').getImageData(32, 16, 1, 1).data]).toEqual(GREEN)
})

test('a shader that discards pixels leaves none of the frame before', async () => {
  const material = painted('vec4(1); if (gl_FragCoord.x > uTime) discard')
  const { host, render } = mount(<RaymarchCanvas material={material} time={64} />, SECTION)
  await shown(host)
  render(<RaymarchCanvas material={material} time={8} />)
  await until(async () => expect(pixelAt(await screenshot(host), 32, 16)).toEqual([255, 0, 0, 255]))
})

test('colours are right where reading a 2D canvas gives noise', async () => {
  const { host, render } = mount(null)
  const noise = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D].map(({ prototype }) =>
    vi.spyOn(prototype, 'getImageData').mockReturnValue(new ImageData(Uint8ClampedArray.of(1, 2, 3, 255), 1)),
  )
  render(<RaymarchCanvas scene={{ shapes: [], sky: 'hsl(30 100% 40%)' }} />)
  await shown(host)
  for (const spy of noise) spy.mockRestore()
  expect(pixelAt(await screenshot(host), 5, 5)).toEqual([204, 102, 0, 255])
})
