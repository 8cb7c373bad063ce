import { StrictMode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { afterEach, expect, test, vi } from 'vitest'
import { page } from 'vitest/browser'
import { LitHeadline } from './LitHeadline.tsx'
import { paintRuns, runsOf } from './runs.ts'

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

test.each([
  ['wrapped words', 'Light that plays across a page', {}],
  [
    'mixed styles',
    [
      'Big ',
      <i key="small" style={{ fontSize: 28, letterSpacing: 3 }}>
        and small
      </i>,
    ],
    { textTransform: 'uppercase' },
  ],
  ['a broken word', 'Unbelievablylongword', { overflowWrap: 'anywhere' }],
  ['capitals in a broken word', 'unbelievablylongword', { overflowWrap: 'anywhere', textTransform: 'capitalize' }],
  [
    'text that is not shown',
    [
      'Hi ',
      <span key="typed" style={{ visibility: 'hidden' }}>
        to come
      </span>,
      <span key="spoken" style={{ position: 'absolute', width: 1, height: 1, overflow: 'hidden', marginLeft: -150 }}>
        Aloud
      </span>,
    ],
    {},
  ],
  ['right to left', 'ضوء وظل 2D!', { direction: 'rtl' }],
])('the shapes lie under the letters: %s', async (_, children, more) => {
  show(
    <div style={{ ...style, ...more, background: '#000', color: '#fff', textRendering: 'geometricPrecision' }}>
      <span>{children}</span>
    </div>,
  )
  const container = box.firstChild
  const shown = await screenshotOf(container)
  const painted = canvasOf(shown.width, shown.height, (context) => paintRuns(context, runsOf(container, container)))
  let [either, both] = [0, 0]
  for (let at = 0; at < shown.data.length; at += 4) {
    const [letter, shape] = [shown.data[at + 1] > 127, painted.data[at + 3] > 127]
    either += Number(letter || shape)
    both += Number(letter && shape)
  }
  expect(both / either).toBeGreaterThan(0.8)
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
