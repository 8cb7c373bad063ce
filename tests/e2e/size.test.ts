// What a visitor downloads: an app is built from the package by Vite, and Chromium loads it until it has drawn.
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { chromium } from 'playwright'
import { build } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { countColors, openBuild, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { projectWith, writeFiles } from '../support/project.ts'

const PEERS = /^(react|react-dom|three|its-fine|@react-three\/fiber)(\/|$)/
const ORBIT = `
  import { orbit } from 'raymarch-kit/presets'
  const props = { scene: orbit() }`
const JSX = `
  import { Sphere } from 'raymarch-kit'
  const props = { children: createElement(Sphere) }`
const LAZY_JSX = `
  import { lazy } from 'react'
  const props = { children: createElement(lazy(() => import('./Ball.js'))) }`

let browser
beforeAll(async () => void (browser = await chromium.launch(launchOptions())))
afterAll(() => browser.close())

async function buildApp(props, external = []) {
  const root = projectWith(['three', 'react', 'react-dom', '@react-three/fiber'], {
    'index.html': '<link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/main.js"></script>',
    'Ball.js': `export { Sphere as default } from 'raymarch-kit'`,
    'main.js': `
      import { createElement } from 'react'
      import { createRoot } from 'react-dom/client'
      import { RaymarchCanvas } from 'raymarch-kit'
      ${props}
      const fallback = createElement('p', null, 'No picture')
      createRoot(root).render(createElement(RaymarchCanvas, { background: true, time: 0, fallback, onError() {}, ...props }))`,
  })
  const warnings = []
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { rolldownOptions: { external, onwarn: ({ code }) => warnings.push(code) } },
  })
  expect(warnings).not.toContain('INEFFECTIVE_DYNAMIC_IMPORT')
  return { root, chunks: output.filter(({ type }) => type === 'chunk') }
}

const kilobytes = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000

/** The chunks that the browser has fetched by the time that it shows a picture. */
async function downloads({ root, chunks }) {
  const page = await openBuild(browser, root)
  expect(countColors(await picture(page.locator('body')))).toBeGreaterThan(20)
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  return chunks.filter(({ fileName }) => urls.some((url) => url.endsWith(fileName)))
}

test('an app with React, the canvas and orbit downloads at most 280 kB gzipped', async ({ annotate }) => {
  const app = await buildApp(ORBIT)
  const fetched = await downloads(app)
  await annotate(`${kilobytes(fetched).toFixed(1)} kB of ${kilobytes(app.chunks).toFixed(1)} kB that are built`)
  expect(kilobytes(fetched)).toBeGreaterThan(0)
  expect(kilobytes(fetched)).toBeLessThanOrEqual(280)
  const modules = fetched.flatMap(({ moduleIds }) => moduleIds)
  expect(modules.filter((path) => /@react-three|shadertoy|shadow2d|headline/.test(path))).toEqual([])
})

test("the kit's own share, with all that it may fetch later, doesn't grow", async ({ annotate }) => {
  const { chunks } = await buildApp(ORBIT, [PEERS])
  await annotate(`${chunks.map((chunk) => kilobytes([chunk]).toFixed(1)).join(' + ')} kB`)
  expect(kilobytes(chunks.filter(({ isEntry }) => isEntry))).toBeLessThanOrEqual(53)
  expect(kilobytes(chunks)).toBeLessThanOrEqual(55)
})

test('a scene in JSX needs no second request', async ({ annotate }) => {
  const fetched = await downloads(await buildApp(JSX))
  await annotate(`${kilobytes(fetched).toFixed(1)} kB`)
  expect(fetched).toHaveLength(1)
})

test('children that are loaded later are drawn too', async () => {
  expect((await downloads(await buildApp(LAZY_JSX))).length).toBeGreaterThan(1)
})

test("the fallback shows if what children need can't be fetched", async () => {
  const { root, chunks } = await buildApp(LAZY_JSX)
  const { fileName } = chunks.find(({ moduleIds }) => moduleIds.some((path) => path.includes('SceneChildren')))
  writeFiles(join(root, 'dist'), { [fileName]: 'throw new Error("offline")' })
  const page = await openBuild(browser, root)
  await expect.poll(() => page.locator('[data-state=failed]').innerText()).toBe('No picture')
})
