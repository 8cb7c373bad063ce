// Drives an app's production build in Chromium.
import { type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright'
import { build, preview, type Rolldown } from 'vite'
import { expect, onTestFinished } from 'vitest'
import { writeFiles } from './project.ts'

/** Builds the `main.jsx` of `folder` for production, on a page with a `#root`. */
export async function buildWithVite(folder: string): Promise<Rolldown.OutputChunk[]> {
  writeFiles(folder, {
    'index.html':
      '<!doctype html><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/main.jsx"></script>',
  })
  const warnings: unknown[] = []
  const { output } = (await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    // Vitest's own NODE_ENV would make it a development build.
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: { rolldownOptions: { onwarn: ({ code }) => warnings.push(code) } },
  })) as Rolldown.RolldownOutput
  expect(warnings).not.toContain('INEFFECTIVE_DYNAMIC_IMPORT')
  return output.filter((file) => file.type === 'chunk')
}

/**
 * Serves the `dist` of `folder` and opens it. The test fails if the page asks another origin, or logs an error
 * that isn't `expected`.
 */
export async function openBuild(
  browser: Browser,
  folder: string,
  options: BrowserContextOptions = {},
  path = '',
  expected?: RegExp,
): Promise<Page> {
  const server = await preview({ root: folder, configFile: false, appType: 'mpa', logLevel: 'error' })
  const [url] = server.resolvedUrls!.local
  const page = await browser.newPage({ viewport: { width: 400, height: 300 }, ...options })
  const faults: string[] = []
  page.setDefaultTimeout(90_000)
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()))
  onTestFinished(async () => {
    await page.close()
    await server.close()
    expect(faults.filter((fault) => !expected?.test(fault))).toEqual([])
  })
  await page.goto(url + path)
  return page
}

/** What the canvas inside `container` shows, once it has drawn: RGBA bytes, row by row, of a 32 × 32 thumbnail. */
export async function picture(container: Locator): Promise<number[]> {
  const canvas = container.locator('[data-state=ready] canvas')
  await canvas.waitFor()
  // Text on top of a canvas would pass for a picture. Unlike a <style>, a constructed sheet passes any policy.
  const sheet = await container.page().evaluateHandle((rules) => {
    const hiding = new CSSStyleSheet()
    hiding.replaceSync(rules)
    document.adoptedStyleSheets.push(hiding)
    return hiding
  }, '* { visibility: hidden !important; transition: none !important } canvas { visibility: visible !important }')
  const png = await container.page().screenshot({ clip: (await canvas.boundingBox())! })
  await sheet.evaluate((hiding) => document.adoptedStyleSheets.splice(document.adoptedStyleSheets.indexOf(hiding), 1))
  return container.page().evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]))
    const context = new OffscreenCanvas(32, 32).getContext('2d')!
    context.drawImage(image, 0, 0, 32, 32)
    return [...context.getImageData(0, 0, 32, 32).data]
  }, new Uint8Array(png))
}

export const countColors = (bytes: number[]): number => new Set(new Uint32Array(Uint8Array.from(bytes).buffer)).size

/** The mean difference of a byte between two pictures. */
export const difference = (first: number[], second: number[]): number =>
  first.reduce((sum, byte, index) => sum + Math.abs(byte - second[index]), 0) / first.length

/** The WCAG contrast ratio between an element's text and the median of what is painted behind it. */
export async function contrastOf(text: Locator): Promise<number> {
  const style = '* { -webkit-text-fill-color: transparent !important; transition: none !important }'
  const png = await text.screenshot({ style })
  return text.evaluate(async (element, bytes) => {
    const painter = new OffscreenCanvas(16, 16).getContext('2d')!
    const linear = (byte: number): number => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4)
    const luminance = (): number => {
      const { data } = painter.getImageData(0, 0, 16, 16)
      const at = (index: number): number =>
        0.2126 * linear(data[index]) + 0.7152 * linear(data[index + 1]) + 0.0722 * linear(data[index + 2])
      return Array.from({ length: 256 }, (_, pixel) => at(4 * pixel)).sort((a, b) => a - b)[128]
    }
    painter.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0, 16, 16)
    const behind = luminance()
    painter.fillStyle = getComputedStyle(element).color
    painter.fillRect(0, 0, 16, 16)
    const [darker, lighter] = [behind, luminance()].sort((a, b) => a - b)
    return (lighter + 0.05) / (darker + 0.05)
  }, new Uint8Array(png))
}
