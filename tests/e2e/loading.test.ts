// When a production build fetches its chunks, and what happens if it can't.
import { chromium } from 'playwright'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { buildWithVite, countColors, openBuild, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { projectWith, REACT_PEERS } from '../support/project.ts'

const PATIENTLY = { timeout: 60_000, interval: 20 }
const GLSL = `'float map(vec3 p) { return length(p) - 1.0; }'`
const CANVASES = {
  data: `<RaymarchCanvas {...common} scene={orbit()} />`,
  JSX: `<RaymarchCanvas {...common}><Sphere /></RaymarchCanvas>`,
  'a glsl node': `<RaymarchCanvas {...common} scene={{ shapes: [{ type: 'union', children: [{ type: 'glsl', code: ${GLSL} }] }] }} />`,
  '<Glsl>': `<RaymarchCanvas {...common}><Glsl code={${GLSL}} /></RaymarchCanvas>`,
  'a headline': `<LitHeadline time={0} onError={common.onError} style={{ fontSize: 30 }}>Still here</LitHeadline>`,
  'lazy children': `<RaymarchCanvas {...common}><Ball /></RaymarchCanvas>`,
}

let browser
beforeAll(async () => void (browser = await chromium.launch(launchOptions())))
afterAll(() => browser.close())

/**
 * Opens an app that shows `canvas` when the test calls `show(top)`, on a page that is idle only once it calls `idle()`.
 * `requests` has the chunks that were asked for after the entry.
 */
async function open(canvas) {
  const root = projectWith(REACT_PEERS, {
    'Ball.js': `export { Sphere as default } from 'raymarch-kit'`,
    'main.jsx': `
      import { lazy } from 'react'
      import { flushSync } from 'react-dom'
      import { createRoot } from 'react-dom/client'
      import { Glsl, LitHeadline, RaymarchCanvas, Sphere } from 'raymarch-kit'
      import { orbit } from 'raymarch-kit/presets'
      const Ball = /* @__PURE__ */ lazy(() => import('./Ball.js'))
      const [errors, waiting] = [[], []]
      const common = { time: 0, fallback: 'No picture', onError: ({ message }) => errors.push(message), ref: (handle) => void (window.handle = handle) }
      const show = (marginTop) => flushSync(() => createRoot(root).render(<div style={{ marginTop, height: 120 }}>${canvas}</div>))
      Object.assign(window, { errors, show, requestIdleCallback: (work) => waiting.push(work), idle: () => waiting.forEach((work) => work()) })`,
  })
  await buildWithVite(root)
  const page = await openBuild(browser, root, {}, '', /net::ERR_INTERNET_DISCONNECTED/)
  const requests = []
  page.on('request', (request) => requests.push(request.url()))
  return { page, requests }
}

const frames = (page) =>
  page.evaluate(async () => {
    for (let count = 0; count < 10; count++) await new Promise(requestAnimationFrame)
  })

const expectPicture = (page) =>
  expect.poll(async () => countColors(await picture(page.locator('body'))), PATIENTLY).toBeGreaterThan(20)

test.for(['data', 'JSX', 'a glsl node', 'a headline'])('with %s, no request waits for another', async (name) => {
  const { page, requests } = await open(CANVASES[name])
  const { promise: isReleased, resolve: release } = Promise.withResolvers()
  await page.route('**/*.js', (route) => isReleased.then(() => route.continue()))
  await page.evaluate('show(0)')
  await expect.poll(() => requests.length, PATIENTLY).toBeGreaterThan(1)
  await frames(page)
  const whileHeldBack = [...requests]
  release()
  await expectPicture(page)
  expect(requests).toEqual(whileHeldBack)
})

test.for(['JSX', 'a headline'])('with %s, nothing is requested until the page has been painted', async (name) => {
  const { page } = await open(CANVASES[name])
  await page.evaluate(`show(0), root.prepend('Words')`)
  await expectPicture(page)
  const [paint, starts] = await page.evaluate(() => [
    performance.getEntriesByName('first-contentful-paint')[0].paintTime,
    performance.getEntriesByType('resource').map(({ startTime }) => startTime),
  ])
  expect(starts.filter((start) => start < paint)).toHaveLength(1)
})

test.for([
  ['data', 'the page is idle', 'idle()'],
  ['data', 'it nears the viewport', 'scrollTo(0, 2600)'],
  ['a headline', 'the page is idle', 'idle()'],
])('far down a page, a canvas with %s fetches nothing until %s', async ([name, , trigger]) => {
  const { page, requests } = await open(CANVASES[name])
  await page.evaluate('show(3000)')
  await frames(page)
  expect(requests).toEqual([])
  await page.evaluate(trigger)
  await expect.poll(() => requests.join(), PATIENTLY).toContain('Engine')
  expect(await page.evaluate(`document.querySelector('canvas').getBoundingClientRect().top > innerHeight`)).toBe(true)
})

test.for(['data', '<Glsl>'])(
  'with %s, the ref works from the first render, and toBlob starts the fetch',
  async (name) => {
    const { page } = await open(CANVASES[name])
    const { isMounted, pixels } = await page.evaluate(async () => {
      show(3000)
      const isMounted = handle.canvas.isConnected && handle.element.contains(handle.canvas)
      const context = new OffscreenCanvas(32, 32).getContext('2d')
      context.drawImage(await createImageBitmap(await handle.toBlob()), 0, 0, 32, 32)
      return { isMounted, pixels: [...context.getImageData(0, 0, 32, 32).data] }
    })
    expect(isMounted).toBe(true)
    expect(countColors(pixels)).toBeGreaterThan(20)
  },
)

test.for([
  ['data', '*'],
  ['JSX', 'SceneChildren*'],
  ['<Glsl>', 'user-code*'],
  ['a headline', '*'],
])('with %s, a failed fetch of %s is reported once, and is tried again', async ([name, chunks]) => {
  const { page, requests } = await open(CANVASES[name])
  await page.route(`**/${chunks}.js`, (route) => route.abort('internetdisconnected'))
  await page.evaluate('show(0)')
  await page.waitForSelector('[data-state=failed]', { state: 'attached' })
  expect(await page.innerText('body')).toBe(name === 'a headline' ? 'Still here' : 'No picture')
  const firstAttempt = requests.length
  await expect.poll(() => requests.length, PATIENTLY).toBeGreaterThan(firstAttempt)
  await page.unrouteAll({ behavior: 'wait' })
  await expectPicture(page)
  expect(await page.evaluate('errors')).toEqual([expect.stringContaining('Failed to fetch')])
  expect(await page.innerText('body')).not.toContain('No picture')
})

test('children that are loaded later are drawn too', async () => {
  const { page, requests } = await open(CANVASES['lazy children'])
  await page.evaluate('show(0)')
  await expectPicture(page)
  expect(requests.join()).toContain('Ball')
})
