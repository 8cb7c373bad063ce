// Draws the Studio's thumbnails and its screenshot, or only those named: `node tools/studio-pictures.ts [NAME…]`.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Page } from 'playwright'
import { launchOptions } from '../tests/support/chromium.ts'
import { serveSource } from '../tests/support/serve.ts'

const PAINTERS = 'tools/studio-painters.ts'
const SCREENSHOT = 'screenshot'
/** Long enough for a software renderer to refine the picture. */
const SETTLING_MS = 20_000

async function photograph(page: Page): Promise<Buffer> {
  await page.goto(new URL('/apps/studio/', page.url()).href)
  await page.getByRole('row', { name: 'Small' }).click()
  await page.locator('[data-state=ready]').waitFor({ timeout: 120_000 })
  await page.waitForTimeout(SETTLING_MS)
  return page.screenshot({ type: 'jpeg', quality: 88, timeout: 120_000 })
}

const save = (path: string, bytes: Uint8Array): void => writeFileSync(join(import.meta.dirname, '..', path), bytes)

const server = await serveSource([PAINTERS, 'apps/studio/src/main.tsx'])
const browser = await chromium.launch(launchOptions())
try {
  const page = await server.open(browser, { viewport: { width: 1360, height: 850 }, deviceScaleFactor: 1.25 })
  const painters = `import('/${PAINTERS}')`
  const all = [...(await page.evaluate<string[]>(`${painters}.then(({ NAMES }) => NAMES)`)), SCREENSHOT]
  const wanted = process.argv.slice(2)
  for (const name of all.filter((each) => wanted.length === 0 || wanted.includes(each))) {
    console.log(name)
    if (name === SCREENSHOT) save('docs/images/studio.jpg', await photograph(page))
    else {
      const bytes = await page.evaluate<number[]>(`${painters}.then(({ paint }) => paint('${name}'))`)
      save(`apps/studio/src/pictures/${name}.webp`, Uint8Array.from(bytes))
    }
  }
} finally {
  await browser.close()
  await server.close()
}
