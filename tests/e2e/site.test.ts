// The landing page's production build. Building it checks its types.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright'
import * as presets from 'raymarch-kit/presets'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { contrastOf, countColors, difference, openBuild, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { ROOT, run } from '../support/run.ts'

const SITE = join(ROOT, 'apps/site')
const PATIENTLY = { timeout: 90_000 }
let browser

beforeAll(async () => {
  await run(SITE, ['npm', 'run', 'build'])
  browser = await chromium.launch(launchOptions())
})
afterAll(() => browser?.close())

/** Opens the page at a section. Reduced motion, the default here, leaves the test as the only cause of change. */
async function visit(id, reducedMotion = 'reduce') {
  const page = await openBuild(browser, SITE, { viewport: { width: 340, height: 420 }, reducedMotion }, `#${id}`)
  const section = page.locator(`#${id}`)
  const show = (block) =>
    section.locator('[data-state]').evaluate((box, block) => box.scrollIntoView({ block, behavior: 'instant' }), block)
  await show('center')
  return { page, section, show }
}

const changeFrom = (before, section) => expect.poll(async () => difference(before, await picture(section)), PATIENTLY)
const brightness = (pixels) =>
  pixels.filter((_, index) => index % 4 < 3).reduce((a, b) => a + b) / (0.75 * pixels.length)

test("the server's HTML has the words, and a container for each canvas", () => {
  const html = readFileSync(join(SITE, 'dist/index.html'), 'utf8')
  expect(html).toMatch(/<h1>Give your page some depth\.<\/h1>/)
  expect(html).toMatch(/<h2[^>]*>Words cast shadows\.<\/h2>/)
  expect(html.match(/data-state="loading"/g)).toHaveLength(6)
})

test('the hero draws, follows the theme switch, and lets its links be clicked', async () => {
  const { page, section } = await visit('hero')
  const light = await picture(section)
  expect(countColors(light)).toBeGreaterThan(50)
  expect(brightness(light)).toBeGreaterThan(170)
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(340)

  await page.getByRole('button', { name: 'Switch between light and dark' }).click()
  await expect.poll(async () => brightness(await picture(section)), PATIENTLY).toBeLessThan(85)
  await page.getByRole('link', { name: 'Get started' }).click()
  await page.waitForURL('**/#start')
})

test.each(['light', 'dark'])(
  'on a %s system, the page follows the switch and its text stays legible',
  async (system) => {
    const options = { viewport: { width: 340, height: 420 }, reducedMotion: 'reduce', colorScheme: system }
    const page = await openBuild(browser, SITE, options)
    const hero = page.locator('#hero')
    for (const isDark of [system === 'dark', system !== 'dark']) {
      await expect.poll(async () => brightness(await picture(hero)) < 128, PATIENTLY).toBe(isDark)
      for (const selector of ['h1', '#hero p', 'header strong'])
        expect(await contrastOf(page.locator(selector).first()), `${selector}, dark: ${isDark}`).toBeGreaterThan(4.5)
      const background = await page.evaluate('getComputedStyle(document.body).backgroundColor')
      expect(background).toBe(isDark ? 'rgb(12, 11, 18)' : 'rgb(248, 247, 252)')
      await page.getByRole('button', { name: 'Switch between light and dark' }).click()
    }
  },
)

test("a server component's scene draws in the page's colours", async () => {
  const { page, section } = await visit('scenes')
  const before = await picture(section)
  expect(countColors(before)).toBeGreaterThan(100)
  await page.addStyleTag({ content: ':root { --violet: lime }' })
  await changeFrom(before, section).toBeGreaterThan(2)
})

test('the drops gather as the page scrolls', async () => {
  const { page, section, show } = await visit('scroll', 'no-preference')
  await page.setViewportSize({ width: 340, height: 800 })
  // The smooth scroll to the page's anchor may still be under way, so each look scrolls afresh.
  const spreadAt = (block) => async () => {
    await show(block)
    const pixels = await picture(section)
    const colorful = (at) => Math.max(...pixels.slice(at, at + 3)) - Math.min(...pixels.slice(at, at + 3)) > 60
    const columns = Array.from({ length: 32 * 32 }, (_, index) => (colorful(4 * index) ? [index % 32] : [])).flat()
    expect(columns.length).toBeGreaterThan(50)
    return Math.max(...columns) - Math.min(...columns)
  }
  await expect.poll(spreadAt('end'), PATIENTLY).toBeGreaterThan(24)
  await expect.poll(spreadAt('start'), PATIENTLY).toBeLessThan(20)
})

test('the cards are drawn where their elements are, and their words can be read', async () => {
  const { page, section } = await visit('anchors')
  const before = await picture(section)
  expect(countColors(before)).toBeGreaterThan(50)
  // Once the scene is ready, a card has no background of its own.
  expect(await page.evaluate("getComputedStyle(document.querySelector('#anchor')).backgroundColor")).toBe(
    'rgba(0, 0, 0, 0)',
  )
  expect(await contrastOf(page.locator('#anchor h3'))).toBeGreaterThan(4.5)
  await page.addStyleTag({ content: '#anchor { translate: 60px }' })
  await changeFrom(before, section).toBeGreaterThan(2)
})

test('the gallery lists every branded preset, and shows the chosen one in the chosen colours', async () => {
  const { section, show } = await visit('gallery')
  const branded = Object.values(presets).filter(({ knobs }) => knobs.colors)
  const listed = await section.getByRole('radiogroup', { name: 'Preset' }).locator('label').allTextContents()
  expect(new Set(listed)).toEqual(new Set(branded.map(({ id }) => id)))

  for (const choice of ['lagoon', 'tunnel']) {
    const before = await picture(section)
    await section.getByRole('radio', { name: choice }).check()
    await show('center')
    await changeFrom(before, section).toBeGreaterThan(4)
  }
  expect(await section.locator('code').textContent()).toBe("tunnel({ colors: ['#00a6a6', '#7be0ad', '#2563eb'] })")
})

test('the lit headline is real text, with a light that follows the pointer', async () => {
  const { page, section } = await visit('headline', 'no-preference')
  await section.getByRole('heading').dblclick({ position: { x: 80, y: 30 } })
  expect(await page.evaluate('String(getSelection()).trim()')).toBe('Words')
  await page.mouse.move(20, 100)
  const before = await picture(section)
  expect(countColors(before)).toBeGreaterThan(100)
  await page.mouse.move(320, 340)
  await changeFrom(before, section).toBeGreaterThan(8)
})

test("the page's first scripts have nothing of three", () => {
  const html = readFileSync(join(SITE, 'dist/index.html'), 'utf8')
  const scripts = Array.from(html.matchAll(/<script src="([^"]+)"/g), ([, path]) => path)
  expect(scripts.length).toBeGreaterThan(0)
  expect(scripts.filter((path) => readFileSync(join(SITE, 'dist', path), 'utf8').includes('__THREE__'))).toEqual([])
})

test.each(['no scripts', 'no WebGL'])('with %s, every scene shows its poster', async (lack) => {
  const plain = await chromium.launch({ ...launchOptions(), args: ['--disable-3d-apis'] })
  onTestFinished(() => plain.close())
  const options = { javaScriptEnabled: lack !== 'no scripts', reducedMotion: 'reduce' } as const
  const page = await openBuild(plain, SITE, options, '', /WebGL/)
  const sourceOf = async (id) => {
    const poster = page.locator(`#${id} picture img`)
    await page.locator(`#${id} [data-raymarch]`).scrollIntoViewIfNeeded()
    if (lack === 'no WebGL') await page.locator(`#${id} [data-state=failed]`).waitFor()
    await expect.poll(() => poster.evaluate((image) => image.naturalWidth)).toBeGreaterThan(400)
    expect(await poster.isVisible()).toBe(true)
    return poster.evaluate((image) => image.currentSrc)
  }
  for (const id of ['hero', 'scenes', 'scroll', 'gallery']) await sourceOf(id)
  if (lack === 'no scripts') return
  await page.getByRole('button', { name: 'Switch between light and dark' }).click()
  for (const { id } of Object.values(presets).filter(({ knobs }) => knobs.colors)) {
    await page.getByRole('radio', { name: id }).check()
    await expect.poll(() => sourceOf('gallery')).toContain(`/${id}-dark.webp`)
  }
})

test("Get started gives a command and the docs, and after Back the gallery's pills and card still agree", async () => {
  const { page, section } = await visit('gallery')
  for (const name of ['silk', 'ember']) await section.getByRole('radio', { name }).check()
  expect(await page.locator('#start').textContent()).toContain('npm install')
  await page.getByRole('link', { name: /Your first scene/ }).click()
  await page.getByRole('heading', { name: 'Your first scene', level: 1 }).waitFor()
  await page.waitForLoadState()
  expect(
    await page
      .locator('article img')
      .first()
      .evaluate((image) => image.naturalWidth),
  ).toBeGreaterThan(0)
  await page.goBack()
  await expect.poll(() => section.locator('code').textContent(), PATIENTLY).toMatch(/^silk\(.*#ff5a36/)
  expect(await section.locator('label:has(:checked)').allTextContents()).toEqual(['silk', 'ember'])
})

test("on a phone's side the hero's scene is clear of its words, and at 320 px the header fits", async () => {
  const page = await openBuild(browser, SITE, { viewport: { width: 667, height: 375 }, javaScriptEnabled: false })
  const rightEdge = (selector) =>
    page.locator(selector).evaluateAll((all) => Math.max(...all.map((each) => each.getBoundingClientRect().right)))
  const scene = await page.locator('#hero [data-raymarch]').boundingBox()
  expect(await rightEdge('#hero :is(h1, p, a)')).toBeLessThanOrEqual(scene.x + 1)
  expect(scene.width).toBeGreaterThan(300)

  await page.setViewportSize({ width: 320, height: 568 })
  expect(await rightEdge('header *')).toBeLessThan(await rightEdge('header'))
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320)
})

test('the header leads to the Studio, which is part of the build', async () => {
  const page = await openBuild(browser, SITE, { viewport: { width: 600, height: 300 } }, 'docs/first-scene/')
  await page.locator('header').getByRole('link', { name: 'Studio' }).click()
  await page.getByRole('button', { name: 'Your scenes' }).waitFor()
  expect(await page.title()).toContain('Studio')
})
