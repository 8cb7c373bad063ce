import { join } from 'node:path'
import { chromium } from 'playwright'
import { expect, onTestFinished, test } from 'vitest'
import { contrastOf, countColors, difference, openBuild, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { ROOT, run } from '../support/run.ts'

const STARTER = join(ROOT, 'apps/starter')

test("the starter's production build draws a moving scene behind its heading", async () => {
  await run(STARTER, ['npm', 'run', 'build'])
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await openBuild(browser, STARTER)
  const main = page.locator('main')

  const first = await picture(main)
  expect(countColors(first)).toBeGreaterThan(200)
  await page.getByRole('heading', { name: 'Shapes that melt' }).click()
  await expect.poll(async () => difference(first, await picture(main)), { timeout: 60_000 }).toBeGreaterThan(2)

  // What was tuned in the Storybook was tuned in dark, whatever the system's theme is.
  expect(await main.evaluate((element) => getComputedStyle(element).colorScheme)).toBe('dark')
  // Every picture that a preset can draw lies between these two.
  for (const color of ['white', 'black']) {
    await page.addStyleTag({ content: `main { background: ${color} } [data-raymarch] { display: none }` })
    for (const text of ['h1', 'p'])
      expect(await contrastOf(page.locator(text)), `${text} on ${color}`).toBeGreaterThan(4.5)
  }
})
