// What a visitor downloads for the README's examples, in production builds of the package by Vite and by Next.js.
import { readFileSync, realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { chromium } from 'playwright'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { buildWithVite, countColors, openBuild, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { examplesOf } from '../support/examples.ts'
import { projectWith, REACT_PEERS } from '../support/project.ts'
import { ROOT, run } from '../support/run.ts'

// In kilobytes, gzipped.
const ENTRY_BUDGET = 10
const TOTAL_BUDGET = 270

const [HERO, BLOB] = examplesOf('README.md').map(({ code }) => code)
const EXAMPLES = {
  first: HERO.replace('function Hero', 'default function Example'),
  second: BLOB.replace('function Blob', 'default function Example'),
}
// React can't send the second example's function from a server component, so this one has none.
const FROM_SERVER = `
  import { Box, RaymarchCanvas, Sphere } from 'raymarch-kit'
  export default function Example() { return <RaymarchCanvas><Sphere /><Box position={[1, 0, 0]} /></RaymarchCanvas> }`
const WITHOUT_KIT = 'export default function Example() { return <p>Words</p> }'

let browser
beforeAll(async () => void (browser = await chromium.launch(launchOptions())))
afterAll(() => browser.close())

const kilobytes = (codes) => codes.reduce((sum, code) => sum + gzipSync(code).length, 0) / 1000

async function buildExample(example) {
  const root = projectWith(REACT_PEERS, {
    'Example.jsx': example,
    'main.jsx': `
      import { createRoot } from 'react-dom/client'
      import Example from './Example.jsx'
      createRoot(root).render(<div style={{ position: 'relative', height: 200 }}><Example /></div>)`,
  })
  const chunks = await buildWithVite(root)
  const entry = chunks.find(({ isEntry }) => isEntry)
  const upFront = chunks.filter((chunk) => chunk === entry || entry.imports.includes(chunk.fileName))
  return { root, chunks, upFront, size: kilobytes(upFront.map(({ code }) => code)) }
}

/** Opens a build, and returns the addresses of all that it has fetched by the time that it shows a picture. */
async function downloads(root, path) {
  const page = await openBuild(browser, root, { reducedMotion: 'reduce' }, path)
  await expect
    .poll(async () => countColors(await picture(page.locator('body'))), { timeout: 60_000 })
    .toBeGreaterThan(20)
  return page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
}

test.for(Object.keys(EXAMPLES))(
  'in Vite, the %s example adds little to the entry chunk',
  async (name, { annotate }) => {
    const [{ upFront, size }, bare] = [await buildExample(EXAMPLES[name]), await buildExample(WITHOUT_KIT)]
    await annotate(`${(size - bare.size).toFixed(1)} kB`)
    expect(size - bare.size).toBeLessThanOrEqual(ENTRY_BUDGET)
    const modules = upFront.flatMap(({ moduleIds }) => moduleIds)
    expect(modules.filter((path) => path.includes('/Shell.js'))).toHaveLength(1)
    expect(modules.filter((path) => /node_modules\/(three|@react-three)\//.test(path))).toEqual([])
  },
)

test("a headline's lettering and shadows come after the entry chunk", async () => {
  const { chunks, upFront } = await buildExample(`
    import { LitHeadline } from 'raymarch-kit'
    export default function Example() { return <LitHeadline>Words</LitHeadline> }`)
  const partsIn = (some) =>
    ['/watch-lettering.js', '/Shadow2DMaterial.js'].filter((part) =>
      some.some(({ moduleIds }) => moduleIds.some((path) => path.endsWith(part))),
    )
  expect(partsIn(chunks)).toHaveLength(2)
  expect(partsIn(upFront)).toEqual([])
})

test('all that the first example fetches, React and three included, is within the budget', async ({ annotate }) => {
  const { root, chunks } = await buildExample(EXAMPLES.first)
  const urls = await downloads(root)
  const fetched = chunks.filter(({ fileName }) => urls.some((url) => url.endsWith(fileName)))
  const size = kilobytes(fetched.map(({ code }) => code))
  await annotate(`${size.toFixed(1)} kB`)
  expect(fetched).toHaveLength(urls.length)
  expect(size).toBeLessThan(TOTAL_BUDGET)
  const modules = fetched.flatMap(({ moduleIds }) => moduleIds)
  expect(modules.filter((path) => /@react-three|shadertoy|shadow2d|headline|lettering|\/user-code/.test(path))).toEqual(
    [],
  )
})

test('in Next.js, the examples add little to the first scripts, from a server component too', async ({ annotate }) => {
  const pages = {
    server: FROM_SERVER,
    first: EXAMPLES.first,
    second: `'use client'\n${EXAMPLES.second}`,
  }
  const files = Object.entries({ ...pages, bare: `'use client'\n${WITHOUT_KIT}` }).flatMap(([name, example]) => [
    [`app/${name}/Example.jsx`, example],
    [`app/${name}/page.jsx`, `export { default } from './Example.jsx'`],
  ])
  const root = projectWith(REACT_PEERS, {
    ...Object.fromEntries(files),
    'app/layout.jsx': `export default ({ children }) => <html><body style={{ position: 'relative', height: 200 }}>{children}</body></html>`,
    'app/icon.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
    // The packages are links into the checkout, which Turbopack follows only within its root.
    'next.config.js': `export default { output: 'export', distDir: 'dist', turbopack: { root: '/' } }`,
  })
  symlinkSync(realpathSync(join(ROOT, 'apps/site/node_modules/next')), join(root, 'node_modules/next'), 'junction')
  await run(root, ['node', 'node_modules/next/dist/bin/next', 'build'])

  const read = (path) => readFileSync(join(root, 'dist', path), 'utf8')
  const scriptsOf = (name) => [...new Set(read(`${name}.html`).match(/\/_next\/static\/[\w/.~-]+\.js/g))].map(read)
  const [OF_SHELL, OF_THREE, OF_FIBER] = ['data-raymarch', 'THREE.', 'R3F:']
  for (const name of Object.keys(pages)) {
    const scripts = scriptsOf(name)
    const added = kilobytes(scripts) - kilobytes(scriptsOf('bare'))
    await annotate(`${name}: ${added.toFixed(1)} kB`)
    expect.soft(added).toBeLessThanOrEqual(ENTRY_BUDGET)
    const held = (codes) => [OF_SHELL, OF_THREE, OF_FIBER].filter((mark) => codes.some((code) => code.includes(mark)))
    expect(held(scripts)).toEqual([OF_SHELL])
    const paths = (await downloads(root, `${name}.html`)).map((url) => new URL(url).pathname)
    const later = paths.filter((path) => path.endsWith('.js')).map(read)
    expect(held(later)).toEqual([OF_SHELL, OF_THREE, ...(name === 'first' ? [] : [OF_FIBER])])
  }

  // Next.js has a chunk loader of its own, which may remember a failure.
  const page = await openBuild(
    browser,
    root,
    { reducedMotion: 'reduce' },
    'bare.html',
    /ERR_FAILED|Failed to load chunk/,
  )
  const isHeavy = ({ pathname }) => pathname.endsWith('.js') && read(pathname).includes(OF_THREE)
  await page.route(isHeavy, (route) => route.abort())
  await page.goto(page.url().replace('bare', 'first'))
  await page.waitForSelector('[data-state=failed]')
  await page.unrouteAll()
  await page.waitForSelector('[data-state=ready]')
})
