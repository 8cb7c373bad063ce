// Every preset and material draws the same picture in each engine, and within a phone's limits, as in Chromium.
import { chromium } from 'playwright'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { countColors, difference } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { serveSource } from '../support/serve.ts'
import { openFirefox, openWebKit } from './drivers.ts'
import { actAsPhone } from './phone.ts'

const PICTURES = 'tests/browsers/pictures.ts'
// In levels of 255, on average.
const TOLERANCE = 1

const server = await serveSource([PICTURES])
const browser = await chromium.launch(launchOptions())
const reference = await server.open(browser)
afterAll(() => Promise.all([browser.close(), server.close()]))

const call = async (tab, expression) =>
  JSON.parse(await tab.evaluate(`import('/${PICTURES}').then((page) => page.${expression}).then(JSON.stringify)`))
const names: string[] = await call(reference, 'names()')
const expected = {}

async function openPhone(url) {
  const page = await browser.newPage()
  await page.addInitScript(actAsPhone)
  await page.goto(url)
  return page
}

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
  ["a phone's limits", openPhone],
])('%s', (_, open) => {
  let tab
  beforeAll(async () => {
    tab = await open(reference.url())
    return () => tab.close()
  })

  test.for(names)('%s', async (name, { annotate }) => {
    expected[name] ??= await call(reference, `drawOne('${name}')`)
    const { pixels, errors } = await call(tab, `drawOne('${name}')`)
    expect([...expected[name].errors, ...errors]).toEqual([])
    expect(countColors(pixels)).toBeGreaterThan(50)
    const levels = difference(pixels, expected[name].pixels)
    await annotate(`${levels.toFixed(2)} levels`)
    expect(levels).toBeLessThan(TOLERANCE)
  })
})

test('the stand-in for a phone refuses what a phone would', async () => {
  const page = await openPhone(reference.url())
  await expect(call(page, 'drawTooManyUniforms()')).rejects.toThrow('uniform vectors')
  const context = "new OffscreenCanvas(1, 1).getContext('webgl2')"
  expect(await page.evaluate(`${context}.getExtension('OES_texture_float_linear')`)).toBeNull()
})
