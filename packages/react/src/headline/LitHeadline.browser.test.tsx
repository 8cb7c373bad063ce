import { LitHeadline } from 'raymarch-kit'
import { StrictMode } from 'react'
import { createPortal, flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { page } from 'vitest/browser'
import { mount, screenshot, shown } from '../../../../tests/support/page.tsx'

const box = document.body.appendChild(document.createElement('div'))
const root = createRoot(box)
const show = (element) => flushSync(() => root.render(<StrictMode>{element}</StrictMode>))
afterEach(() => show(null))

const style = { width: 240, padding: 30, font: '700 40px/1.3 sans-serif', textAlign: 'left' }

function canvasOf(width, height, paint) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  paint(context)
  return context.getImageData(0, 0, width, height)
}

async function screenshotOf(element) {
  const base64 = await page.screenshot({ element, save: false })
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` })
  await image.decode()
  const { offsetWidth: width, offsetHeight: height } = element
  return canvasOf(width, height, (context) => context.drawImage(image, 0, 0, width, height))
}

test('the server sends the real text, as text', () => {
  const html = renderToString(<LitHeadline as="h2">{'Fish & <chips>'}</LitHeadline>)
  const heading = new DOMParser().parseFromString(html, 'text/html').querySelector('h2')
  expect(heading.textContent).toBe('Fish & <chips>')
  expect(heading.closest('[aria-hidden]')).toBeNull()
})

test('the text casts a shadow, which follows a change of text and the end of an animation', async () => {
  const onError = vi.fn()
  const lights = [{ position: [2, 56], radius: Infinity }]
  const headline = (text) => (
    <LitHeadline {...{ style, lights, onError }} hardness="hard" ambient="#000">
      {text}
    </LitHeadline>
  )
  const levels = async () => {
    const { data, width } = await screenshotOf(box.firstChild)
    return [10, 280].map((x) => data[4 * (56 * width + x)])
  }
  show(headline('H'))
  await expect.poll(levels, { timeout: 60_000 }).toEqual([255, 0])
  show(headline('_'))
  await expect.poll(levels, { timeout: 60_000 }).toEqual([255, 255])
  expect(onError).not.toHaveBeenCalled()

  const entrance = <style>{'@keyframes enter { from { translate: 0 200px } }'}</style>
  show(headline(<span style={{ display: 'inline-block', animation: 'enter 1000s steps(1)' }}>H{entrance}</span>))
  await new Promise(requestAnimationFrame)
  document.getAnimations().forEach((animation) => animation.finish())
  await expect.poll(levels, { timeout: 60_000 }).toEqual([255, 0])
})

const SQUARE = { width: 120, height: 120, padding: 0, font: '700 60px/120px sans-serif', textAlign: 'center' }
const Lit = (props) => (
  <LitHeadline
    lights={[{ position: [2, 60], radius: Infinity }]}
    hardness="hard"
    ambient="#000"
    style={SQUARE}
    {...props}
  >
    H
  </LitHeadline>
)

/** Waits until these points of `element`, given from its top left, are lit or not. */
async function expectLit(element, points, expected) {
  const lit = async () => {
    const { pixels, width, height } = await screenshot(element)
    return points.map(([x, y]) => pixels[4 * ((height - 1 - y) * width + x)] > 127)
  }
  await expect.poll(lit, { timeout: 20_000 }).toEqual(expected)
}

// Before the letter, behind it, and above its shadow.
const POINTS = [
  [10, 60],
  [110, 60],
  [60, 5],
]

test('it has its shadow after an entrance from nothing, under a rotation', async () => {
  const { host } = mount(
    <div style={{ transform: 'scale(0)' }}>
      <Lit />
    </div>,
    'width: 120px',
  )
  await vi.waitUntil(() => host.querySelector('canvas'), 20_000)
  host.firstChild.style.transform = 'rotate(90deg)'
  await expectLit(
    host,
    POINTS.map(([x, y]) => [119 - y, x]),
    [true, false, true],
  )
})

test.each([
  ['a shadow root', 'div', (element) => element.attachShadow({ mode: 'open' })],
  ['an iframe', 'iframe', ({ contentDocument: { body } }) => Object.assign(body, { style: 'margin: 0' })],
])('it casts its shadow in %s', async (_, tag, inside) => {
  const element = document.body.appendChild(document.createElement(tag))
  element.style.cssText = 'width: 120px; height: 120px; border: 0'
  onTestFinished(() => element.remove())
  mount(createPortal(<Lit />, inside(element)))
  await expectLit(element, POINTS, [true, false, true])
})

test('a layered class sizes and positions it, and its canvas covers it wherever it is', async () => {
  const css =
    '@layer utilities { .card { width: 120px; height: 96px } .placed { position: absolute; inset: 30px auto auto 40px } }'
  const headline = (className) => (
    <>
      <style>{css}</style>
      <Lit className={className} style={undefined} />
    </>
  )
  const { host, render } = mount(headline('card'), 'position: relative; width: 200px; height: 150px')
  await shown(host)
  const box = () => {
    const [{ x, y, width, height }, corner] = [host.querySelector('canvas'), host].map((each) =>
      each.getBoundingClientRect(),
    )
    return [x - corner.x, y - corner.y, width, height]
  }
  expect(box()).toEqual([0, 0, 120, 96])
  render(headline('card placed'))
  expect(box()).toEqual([40, 30, 120, 96])
})
