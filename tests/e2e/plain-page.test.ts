// `mountCanvas` from the built package, with no bundler, no React and no `process`, under `default-src 'self'`.
import { chromium } from 'playwright'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { countColors, openBuild, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { writePlainPage } from '../support/plain-page.ts'
import { projectWith } from '../support/project.ts'

const PATIENTLY = { timeout: 60_000, interval: 20 }
let browser

beforeAll(async () => void (browser = await chromium.launch(launchOptions())))
afterAll(() => browser.close())

function open() {
  const folder = projectWith(['three'])
  writePlainPage(folder)
  return openBuild(browser, folder)
}

/** How many frames the canvas asks for while ten go by. */
const framesAskedFor = (page) =>
  page.evaluate(async () => {
    const request = requestAnimationFrame.bind(window)
    let count = 0
    window.requestAnimationFrame = (callback) => (count++, request(callback))
    for (let frame = 0; frame < 10; frame++) await new Promise(request)
    window.requestAnimationFrame = request
    return count
  })

test('it draws at the size that its class gives, and idles out of view and when paused', async () => {
  const page = await open()
  await expect.poll(async () => countColors(await picture(page.locator('main'))), PATIENTLY).toBeGreaterThan(100)
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 120, height: 96 })
  const asksForFrames = () => expect.poll(async () => (await framesAskedFor(page)) > 0, PATIENTLY)
  await asksForFrames().toBe(true)
  await page.evaluate('scrollTo(0, 2000)')
  await asksForFrames().toBe(false)
  await page.evaluate('scrollTo(0, 0)')
  await asksForFrames().toBe(true)
  await page.evaluate('mounted.update({ paused: true })')
  await asksForFrames().toBe(false)
  expect(await page.evaluate('errors')).toEqual([])
})

test("it draws a glsl node, in a colour of the page's", async () => {
  const page = await open()
  await page.evaluate(() => {
    const ball = { type: 'glsl', code: 'float map(vec3 p) { return length(p) - 0.5; }' }
    mounted.update({ scene: { shapes: [ball], sky: 'var(--brand)' }, time: 0 })
  })
  const corner = async () => (await picture(page.locator('main'))).slice(0, 3)
  await expect.poll(corner, PATIENTLY).toEqual([0x66, 0x33, 0x99])
  expect(countColors(await picture(page.locator('main')))).toBeGreaterThan(10)
})

test('with no WebGL2 it shows the fallback, and says why', async () => {
  const page = await open()
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null))
  await page.reload()
  expect(await page.locator('[data-state=failed]').innerText()).toBe('No picture')
  expect(await page.evaluate('errors')).toEqual([expect.stringContaining('WebGL2')])
})
