// Draws the pictures in docs/images, or only those that are named: `node tools/pictures.ts [NAME…]`.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Page } from 'playwright'
import { launchOptions } from '../tests/support/chromium.ts'
import { docPages, serveExamples, showExample } from '../tests/support/examples.ts'
import { rayDiagram } from './ray-diagram.ts'

const PAINTERS = 'tools/gallery-painters.ts'
const MOST_BYTES = 300_000
const WINDOW = { viewport: { width: 800, height: 600 }, deviceScaleFactor: 2 }

async function paint(page: Page, painter: string): Promise<Buffer> {
  const url = await page.evaluate<string>(
    `import('/${PAINTERS}').then(async ({ ${painter} }) => (await ${painter}()).toDataURL('image/jpeg', 0.85))`,
  )
  return Buffer.from(url.split(',')[1], 'base64')
}

/** A canvas goes on raising its detail and refining its picture for as long as it asks for frames. */
function untilAsleep(): Promise<void> {
  const QUIET_MS = 3000
  const request = requestAnimationFrame.bind(window)
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, QUIET_MS)
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        callback(now)
        clearTimeout(timer)
        timer = setTimeout(resolve, QUIET_MS)
      })
  })
}

async function photograph(page: Page, example: string): Promise<Buffer> {
  await showExample(page, example)
  await page.evaluate(untilAsleep)
  // A model keeps the page busy until it is baked.
  await page.evaluate('new Promise(requestIdleCallback).then(() => new Promise(requestAnimationFrame))')
  return page.locator('#example').screenshot({ type: 'webp', quality: 90, timeout: 120_000 })
}

const server = await serveExamples(docPages())
const browser = await chromium.launch(launchOptions())
const pictures: Record<string, (page: Page) => Promise<Buffer> | Buffer> = {
  'raymarching.svg': () => Buffer.from(rayDiagram()),
  'gallery.jpg': (page) => paint(page, 'galleryPicture'),
  'hero.jpg': (page) => paint(page, 'heroPicture'),
}
for (const [name, example] of server.pictured) pictures[`${name}.webp`] = (page) => photograph(page, example)

try {
  const wanted = process.argv.slice(2)
  for (const [file, draw] of Object.entries(pictures)) {
    if (wanted.length > 0 && !wanted.includes(file.split('.')[0])) continue
    const page = await server.open(browser, WINDOW)
    const bytes = await draw(page)
    await page.close()
    if (bytes.length > MOST_BYTES) throw new Error(`${file} would be ${bytes.length} bytes, over ${MOST_BYTES}`)
    writeFileSync(join(import.meta.dirname, '../docs/images', file), bytes)
    console.log(`docs/images/${file}: ${Math.round(bytes.length / 1000)} kB`)
  }
} finally {
  await browser.close()
  await server.close()
}
