// What only a whole browser does to a page: pinch zoom, print and popups.
import { inflateSync } from 'node:zlib'
import { chromium } from 'playwright'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { buildWithVite, countColors, openBuild, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { projectWith, REACT_PEERS } from '../support/project.ts'

const PATIENTLY = { timeout: 60_000, interval: 50 }
const [RED, BLUE] = ['ff0000', '0000ff']
const GLSL = `'float map(vec3 p) { return length(p) - 0.1; }'`
const RED_CANVASES = {
  data: `<RaymarchCanvas poster={poster} scene={{ shapes: [], sky: 'red' }} />`,
  '<Glsl>': `<RaymarchCanvas poster={poster}><Sky color="red" /><Glsl code={${GLSL}} /></RaymarchCanvas>`,
  'a ShaderMaterial': `<RaymarchCanvas poster={poster} material={new ShaderMaterial()} />`,
}

let browser
beforeAll(async () => void (browser = await chromium.launch(launchOptions())))
afterAll(() => browser.close())

/** Opens a page that renders `jsx`, and is idle only once the test calls `idle()`. Its `poster` is blue. */
async function open(jsx) {
  const root = projectWith(REACT_PEERS, {
    'main.jsx': `
      import { createPortal } from 'react-dom'
      import { createRoot } from 'react-dom/client'
      import { Glsl, RaymarchCanvas, Sky, Sphere } from 'raymarch-kit'
      import { ShaderMaterial } from 'three'
      const painter = document.createElement('canvas').getContext('2d')
      Object.assign(painter, { fillStyle: 'blue' }).fillRect(0, 0, 300, 150)
      const poster = painter.canvas.toDataURL()
      window.requestIdleCallback = (work) => (window.idle = work)
      createRoot(root).render(${jsx})`,
  })
  await buildWithVite(root)
  return openBuild(browser, root)
}

/** The colour of the first pixel of each picture in the page's PDF. */
async function printedColors(page) {
  const pdf = (await page.pdf()).toString('latin1')
  const images = pdf.matchAll(/\/Subtype \/Image\b([^>]*)>>\s*stream\n(.*?)\nendstream/gs)
  return [...images]
    .filter(([, header]) => !header.includes('/DeviceGray'))
    .map(([, , data]) => inflateSync(Buffer.from(data, 'latin1')).toString('hex', 0, 3))
}

test.for(Object.keys(RED_CANVASES))(
  'a canvas with %s that was never scrolled to prints its poster, and its picture once the page has been idle',
  async (name) => {
    const page = await open(`<div style={{ marginTop: 2400, width: 80, height: 60 }}>${RED_CANVASES[name]}</div>`)
    await page.waitForFunction(`window.idle && document.querySelector('img').complete`)
    expect(await printedColors(page)).toEqual([BLUE])
    await page.evaluate('idle()')
    // A print would start the fetch too, so all of it has to be there before the next.
    const fetched = () => page.evaluate(`performance.getEntriesByType('resource').map(({ name }) => name).join()`)
    await expect.poll(fetched, PATIENTLY).toContain(/glsl/i.test(name) ? 'user-code' : 'Engine')
    await expect.poll(() => printedColors(page), PATIENTLY).toContain(RED)
    expect(await page.evaluate('scrollY')).toBe(0)
  },
)

test('a still canvas sharpens under pinch zoom, and goes back afterwards', async () => {
  const page = await open(
    `<RaymarchCanvas time={0} style={{ width: 80, height: 60 }} scene={{ shapes: [{ type: 'sphere' }] }} />`,
  )
  const devtools = await page.context().newCDPSession(page)
  await page.waitForSelector('[data-state=ready]')
  for (const pageScaleFactor of [1, 3, 1]) {
    await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor })
    await expect
      .poll(() => page.evaluate(`document.querySelector('canvas').width`), PATIENTLY)
      .toBe(80 * pageScaleFactor)
  }
})

test("a background that is portalled into a popup draws there, with that window's colours and pointer", async () => {
  const page = await open(`
    <button onClick={() => {
      const { body } = window.open('', '', 'popup,width=200,height=200').document
      createRoot(document.createElement('div')).render(createPortal(
        <section style={{ position: 'relative', height: 100, background: 'white', '--sky': 'red' }}>
          <RaymarchCanvas background>
            <Sky color="var(--sky)" />
            <Sphere position={({ pointer }) => ((window.pointer = pointer), [0, 0, 0])} onClick={() => (window.isClicked = true)} radius={1} />
          </RaymarchCanvas>
        </section>, body))
    }}>Open</button>`)
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.click('button')])
  const section = popup.locator('section')
  await expect.poll(async () => (await picture(section)).slice(0, 3), PATIENTLY).toEqual([255, 0, 0])
  expect(countColors(await picture(section))).toBeGreaterThan(20)
  expect(await section.evaluate((box) => getComputedStyle(box).isolation)).toBe('isolate')
  const { x, y, width, height } = await section.boundingBox()
  await popup.mouse.move(x + 0.75 * width, y + 0.25 * height)
  await expect.poll(() => page.evaluate('pointer'), PATIENTLY).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)])
  await popup.mouse.click(x + width / 2, y + height / 2)
  await expect.poll(() => page.evaluate('window.isClicked'), PATIENTLY).toBe(true)
})
