// The Studio's production build, under a path of its own: keeping work, opening other people's, and leaving with it.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { validateBytes } from 'gltf-validator'
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny'
import { chromium } from 'playwright'
import * as presets from 'raymarch-kit/presets'
import { parseScene, toJsx } from 'raymarch-kit/scene'
import { preview } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { readLink, writeLink } from '../../apps/studio/src/library/link.ts'
import { countColors, difference, openBuild, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { projectWith, REACT_PEERS, writeFiles } from '../support/project.ts'
import { ROOT, run } from '../support/run.ts'

const PATIENTLY = { timeout: 90_000 }
const EMPTY = { shapes: [] }
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
let folder, server, browser, origin, studio

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'raymarch-kit-'))
  await run(ROOT, ['vite', 'build', 'apps/studio', '--outDir', join(folder, 'dist/some/path')])
  writeFiles(folder, { 'dist/logo.svg': DOT })
  server = await preview({ root: folder, configFile: false, appType: 'mpa', logLevel: 'error' })
  origin = server.resolvedUrls.local[0]
  studio = `${origin}some/path/index.html`
  browser = await chromium.launch(launchOptions())
})
afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()])
  rmSync(folder, { recursive: true })
})

function adoptCss(rules) {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(rules)
  document.adoptedStyleSheets.push(sheet)
}

/** A first visit, by a link to this scene. The test fails if any tab logs an error. */
async function visit(name, scene, { hasViewport = false } = {}) {
  const options = { viewport: { width: 1000, height: 640 }, deviceScaleFactor: 0.25, reducedMotion: 'reduce' }
  const context = await browser.newContext({ ...options, permissions: ['clipboard-read', 'clipboard-write'] })
  // Out of view it compiles no shader, which is most of what a page's load costs.
  if (!hasViewport) await context.addInitScript(adoptCss, 'main [data-raymarch] { display: none !important }')
  const faults = []
  context.setDefaultTimeout(PATIENTLY.timeout)
  context.on('weberror', (event) => faults.push(event.error().message))
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
  onTestFinished(async () => {
    await context.close()
    expect(faults).toEqual([])
  })
  return openTab(context, await writeLink(name, scene))
}

async function openTab(context, fragment = '') {
  const page = await context.newPage()
  page.on('dialog', (leaving) => leaving.accept())
  await page.goto(studio + fragment)
  return page
}

const button = (page, name) => page.getByRole('button', { name, exact: true })
const loopField = (page) => page.getByRole('textbox', { name: 'Loop' })
const shown = (page) =>
  expect.poll(() => Promise.all([page.getByLabel('Scene name').inputValue(), loopField(page).inputValue()]), PATIENTLY)
const saved = (page) => page.locator('.save-status[data-status=saved]').waitFor()
const paste = (page, fragment) => page.evaluate((hash) => void (location.hash = hash), fragment)

async function setLoop(page, seconds) {
  await loopField(page).fill(String(seconds))
  await loopField(page).press('Enter')
}

async function namesInList(page) {
  await button(page, 'Your scenes').click()
  await page.getByRole('dialog').waitFor()
  return page.locator('.scene-list b').allTextContents()
}

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) }
}

test('work survives a reload at once, a second tab and a crash, and can be downloaded when storage is full', async () => {
  const page = await visit('Mine', EMPTY)
  await setLoop(page, 3)
  await setLoop(page, 4)
  await page.reload()
  await shown(page).toEqual(['Mine', '4s'])
  expect(page.url()).toBe(studio)

  const second = await openTab(page.context())
  await shown(second).toEqual(['Mine', '4s'])
  await second.getByLabel('Scene name').fill('Ours')
  await setLoop(second, 5)
  await shown(page).toEqual(['Ours', '5s'])
  await second.close()

  await setLoop(page, 6)
  await saved(page)
  const tools = await page.context().newCDPSession(page)
  tools.send('Page.crash').catch(() => {})
  await page.waitForEvent('crash')
  const after = await openTab(page.context())
  await shown(after).toEqual(['Ours', '6s'])

  await after.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await setLoop(after, 7)
  await after.getByRole('alert').filter({ hasText: 'storage is full' }).waitFor()
  expect(parseScene((await downloadBy(after, 'Download')).bytes).loop).toBe(7)
})

test("another's link or file opens beside one's own, only with leave, and a broken one changes nothing", async () => {
  const page = await visit('Mine', { ...EMPTY, loop: 2 }, { hasViewport: true })
  await shown(page).toEqual(['Mine', '2s'])
  const requests = []
  page.on('request', (request) => request.url().endsWith('/logo.svg') && requests.push(request.url()))
  await page.evaluate(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is called on its context below
    const { shaderSource } = WebGL2RenderingContext.prototype
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      window.hasRun ||= source.includes('0.4321')
      shaderSource.call(this, shader, source)
    }
  })
  const shapes = [
    { type: 'glsl', code: 'float map(vec3 p) { return length(p) - 0.4321; }' },
    { type: 'extrude', url: '/logo.svg' },
  ]
  const link = await writeLink('Mine', { shapes, loop: 9 })

  await paste(page, link.slice(0, -30))
  await page.getByRole('alert').filter({ hasText: 'cut short' }).waitFor()
  await paste(page, link)
  expect(await page.getByRole('dialog').textContent()).toMatch(/runs its own code.*0\.4321.*fetches a file.*logo\.svg/)
  await button(page, "Don't open").click()
  await page.waitForURL(studio)
  expect(await namesInList(page)).toEqual(['Mine'])
  const choose = (name, text) =>
    page
      .getByRole('dialog')
      .locator('[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })
  await choose('half.json', '{ "shapes": [{ "type": "box" ')
  await page
    .getByRole('alert')
    .filter({ hasText: /half\.json.*nothing has changed.*line 1/ })
    .waitFor()
  await shown(page).toEqual(['Mine', '2s'])
  expect([requests, await page.evaluate('Boolean(window.hasRun)')]).toEqual([[], false])

  await paste(page, link)
  await button(page, 'Allow and open').click()
  await shown(page).toEqual(['Mine 2', '9s'])
  await expect.poll(async () => [requests.length, await page.evaluate('window.hasRun')], PATIENTLY).toEqual([1, true])
})

const NAME = '</Box> "Rod" & ${1}'
const ROD = {
  loop: 0.1,
  camera: { position: [0.4, 0.5, 2], target: [0, 0, 0] },
  sky: 'light-dark(#fed, #123)',
  shapes: [
    {
      type: 'box',
      name: NAME,
      size: [1.6, 0.15, 0.15],
      color: 'tomato',
      rotation: [0, { motion: 'wave', from: 0, to: 1 }, 0],
    },
  ],
}

test('it leaves with a file, a link, a poster, a video and meshes, and with JSX that draws the same in the starter', async () => {
  const page = await visit(NAME, ROD)
  const choose = async (tab, ...options) => {
    await page.getByRole('tab', { name: tab }).click()
    const fields = page.locator('[role=tabpanel]:not([data-inert]) select')
    for (const [index, option] of options.entries()) await fields.nth(index).selectOption(option)
  }
  await button(page, 'Export').click()
  const jsx = await downloadBy(page, 'Download')
  await choose('Scene file')
  const file = await downloadBy(page, 'Download')
  expect([jsx.name, file.name, parseScene(file.bytes)]).toEqual(['box-rod-1.tsx', 'box-rod-1.json', parseScene(ROD)])
  await choose('Link')
  await button(page, 'Copy').click()
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()))
  expect([link.origin + link.pathname, await readLink(link.hash)]).toEqual([
    studio,
    { name: NAME, scene: parseScene(ROD) },
  ])

  await choose('Poster', '8K')
  await button(page, 'Make the poster').click()
  await page.getByRole('progressbar').waitFor()
  await button(page, 'Cancel').click()
  await choose('Poster', 'Link preview')
  const { bytes: png } = await downloadBy(page, 'Make the poster')
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630])

  await choose('Video', 'Small')
  const video = new Input({
    source: new BufferSource((await downloadBy(page, 'Make the video')).bytes),
    formats: ALL_FORMATS,
  })
  expect([(await video.getPrimaryVideoTrack()).displayWidth, await video.computeDuration()]).toEqual([
    640,
    expect.closeTo(0.1),
  ])
  expect(await page.getByText('It jumps').count()).toBe(0)

  await choose('GLB or STL', 'GLB')
  const { issues, info } = await validateBytes(new Uint8Array((await downloadBy(page, 'Make the mesh')).bytes))
  await choose('GLB or STL', 'STL')
  const { bytes: stl } = await downloadBy(page, 'Make the mesh')
  expect([issues.numErrors, stl.readUInt32LE(80)]).toEqual([0, info.totalTriangleCount])
  await page.close()

  // Beside it, the JSX of every preset and of every field that a file can have is type-checked.
  const others = [
    ...Object.values(presets).map((preset) => preset()),
    parseScene(readFileSync('tests/files/format-1.json')),
  ]
  const app = projectWith([
    ...REACT_PEERS,
    'vite',
    '@vitejs/plugin-react',
    '@types/react',
    '@types/react-dom',
    '@types/three',
  ])
  for (const path of ['src', 'index.html', 'tsconfig.json', 'vite.config.ts']) {
    cpSync(join(ROOT, 'apps/starter', path), join(app, path), { recursive: true })
  }
  writeFiles(app, {
    ...Object.fromEntries(others.map((scene, index) => [`src/Other${index}.tsx`, toJsx(scene)])),
    'src/Rod.tsx': String(jsx.bytes),
    'src/App.tsx': `
      import { RaymarchCanvas } from 'raymarch-kit'
      import { parseScene } from 'raymarch-kit/scene'
      import { BoxRod1Scene } from './Rod.tsx'
      const scene = parseScene(${JSON.stringify(String(file.bytes))})
      const box = { position: 'relative', height: 100 } as const
      export const App = () => <>
        <div id="jsx" style={box}><BoxRod1Scene /></div>
        <div id="file" style={box}><RaymarchCanvas background scene={scene} /></div>
      </>`,
  })
  expect(await run(app, ['tsc'])).toBe('')
  await run(app, ['vite', 'build'])
  const starter = await openBuild(browser, app, { viewport: { width: 160, height: 200 }, reducedMotion: 'reduce' })
  const [fromJsx, fromFile] = [starter.locator('#jsx'), starter.locator('#file')]
  expect(countColors(await picture(fromJsx))).toBeGreaterThan(20)
  await expect.poll(async () => difference(await picture(fromJsx), await picture(fromFile)), PATIENTLY).toBe(0)
})

test("the preview shows one's own headline on both pages in both themes, and the scene's cost beside a preset's", async () => {
  const page = await visit('Rod', { ...ROD, sky: 'light-dark(#fff, #000)', shapes: [] })
  await button(page, 'Preview').click()
  await page.getByLabel('Headline').fill('<b>Ours</b>')
  const captions = () => expect.poll(() => page.locator('[data-legible]').allTextContents(), PATIENTLY)
  await captions().toEqual(Array(2).fill('Reads in black, 18.5 : 1'))
  expect(await page.locator('.hero strong').allTextContents()).toEqual(['<b>Ours</b>', '<b>Ours</b>'])
  await page.locator('.costs[aria-busy=false]').waitFor()
  const cells = await page.locator('.costs td').allInnerTexts()
  expect(cells).toEqual(['Nothing: it sleeps', ...Array(3).fill(expect.stringMatching(/[1-9][\d.,]* ms$/))])
  await page.getByRole('dialog').getByLabel('Dark page').click()
  await captions().toEqual(Array(2).fill('Reads in white, 21.0 : 1'))
})
