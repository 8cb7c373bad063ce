// Draws the posters in apps/site/public/posters from the site's own build. Build it, then run `node tools/site-posters.ts`.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Page } from 'playwright'
import { preview } from 'vite'
import { launchOptions } from '../tests/support/chromium.ts'

const SITE = join(import.meta.dirname, '../apps/site')
const SCHEMES = ['light', 'dark'] as const
const QUALITY = 0.8
const server = await preview({ root: SITE, configFile: false, appType: 'mpa' })
const browser = await chromium.launch(launchOptions())
const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width: 900, height: 440 } })
page.setDefaultTimeout(120_000)

/** Shows one section's canvas alone, at the top left of the window. */
const alone = (section: string, width: number): string => `
  main > :not(#${section}), header, footer { display: none !important }
  * { visibility: hidden !important; transition: none !important; background: none !important; border-radius: 0 !important }
  canvas { visibility: visible !important }
  [data-raymarch] { position: fixed !important; inset: 0 !important; width: ${width}px !important; height: 440px !important }`

async function toWebp(on: Page, png: Buffer): Promise<Buffer> {
  const bytes = await on.evaluate(
    async ([source, quality]) => {
      const image = await createImageBitmap(new Blob([source]))
      const canvas = new OffscreenCanvas(image.width, image.height)
      canvas.getContext('2d')!.drawImage(image, 0, 0)
      return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/webp', quality })).arrayBuffer())
    },
    [new Uint8Array(png), QUALITY] as const,
  )
  return Buffer.from(bytes)
}

async function draw(
  name: string,
  section: string,
  width: number,
  colorScheme: 'light' | 'dark',
  query = '',
): Promise<void> {
  await page.emulateMedia({ colorScheme })
  await page.goto(server.resolvedUrls!.local[0] + query, { waitUntil: 'domcontentloaded' })
  await page.addStyleTag({ content: alone(section, width) })
  await page.locator(`#${section} [data-state=ready] canvas`).waitFor()
  const png = await page.screenshot({ clip: { x: 0, y: 0, width, height: 440 }, omitBackground: true })
  writeFileSync(join(SITE, `public/posters/${name}.webp`), await toWebp(page, png))
}

await draw('gathering', 'scroll', 440, 'light')
const presets = await page.locator('label:has([name=Preset])').allTextContents()
for (const scheme of SCHEMES) await draw(`still-life-${scheme}`, 'scenes', 440, scheme)
// The gallery opens on lava.
for (const id of new Set(['lava', ...presets])) {
  for (const scheme of SCHEMES) await draw(`${id}-${scheme}`, 'gallery', 900, scheme, `?preset=${id}`)
}
await browser.close()
await server.close()
