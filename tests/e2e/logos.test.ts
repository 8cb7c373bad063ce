// What needs real servers and a real Content-Security-Policy.
import { createServer } from 'node:http'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { build } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchOptions } from '../support/chromium.ts'

const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 40">${inside}</svg>`
const SQUARE = '<rect x="10" y="10" width="20" height="20"/>'
const MEASURED_SQUARE = [20, 20, 20].map((length) => expect.closeTo(length, 0))
const illustrator = svg(`<switch><foreignObject requiredExtensions="x"/><g>${SQUARE}</g></switch>`)

const requests = []
let browser, chunks, servers, home, elsewhere

function answer({ url }, response) {
  requests.push(url)
  const send = (type, body, headers = {}) => response.writeHead(200, { 'Content-Type': type, ...headers }).end(body)
  const chunk = chunks.find(({ fileName }) => url === `/${fileName}`)
  if (chunk) send('text/javascript', chunk.code)
  else if (url === '/open') send('text/html', '<p>')
  else if (url === '/strict') send('text/html', '<p>', { 'Content-Security-Policy': "default-src 'self'" })
  else if (url === '/api/logo') send('image/svg+xml', svg(SQUARE).replace('viewBox', 'width="80" height="40" viewBox'))
  else if (url === '/bare.svg') send('image/svg+xml', `<svg viewBox="0 0 80 40">${SQUARE}</svg>`)
  else response.writeHead(404).end()
}

beforeAll(async () => {
  const { output } = await build({
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      rolldownOptions: {
        input: join(import.meta.dirname, 'pages/logos.ts'),
        preserveEntrySignatures: 'allow-extension',
      },
    },
  })
  chunks = output
  servers = [createServer(answer), createServer(answer)]
  await Promise.all(servers.map((server) => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))))
  ;[home, elsewhere] = servers.map((server) => `http://127.0.0.1:${server.address().port}`)
  browser = await chromium.launch(launchOptions())
})
afterAll(async () => {
  await browser.close()
  for (const server of servers) server.close()
})

async function open(path) {
  const page = await browser.newPage()
  onTestFinished(() => page.close())
  await page.goto(home + path)
  requests.length = 0
  const entry = chunks.find(({ isEntry }) => isEntry).fileName
  const measure = (source) =>
    page.evaluate(`import('/${entry}').then((page) => page.measure(${JSON.stringify(source)}))`)
  return { page, measure }
}

const MARKUP = {
  'a white frame': svg(`<rect width="100%" height="100%" fill="#fff"/>${SQUARE}`),
  'classes and styles': svg(
    `<style>.a{fill:none}.b{fill:#123}</style><path class="a" d="M0 0h70v30z"/><circle style="fill:none" r="30"/><path class="b" d="M10 10h9v20h-9z"/><path fill="none" style="fill:var(--brand)" d="M19 10h11v20H19z"/>`,
  ),
  'a stroke, a transform and a reference': svg(
    `<defs><path id="a" d="M0 5h10"/></defs><use href="#a" stroke="currentColor" stroke-width="10" transform="translate(10 10) scale(2)"/>`,
  ),
  'a clip, a gradient and a hole': svg(
    `<clipPath id="c"><rect x="7.5" y="7.5" width="25" height="25"/></clipPath><linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
     <g clip-path="url(#c)"><path fill="url(#g)" fill-rule="evenodd" d="M0 0h70v40H0zM12.5 12.5h15v15h-15z"/></g>`,
  ),
  'a drop shadow': svg(
    `<filter id="f"><feGaussianBlur in="SourceAlpha" stdDeviation="3"/><feComponentTransfer><feFuncA type="linear" slope=".2"/></feComponentTransfer><feBlend in="SourceGraphic"/></filter><g filter="url(#f)">${SQUARE}</g>`,
  ),
  'a mask': svg(
    `<mask id="m" maskUnits="userSpaceOnUse" x="10" y="10" width="20" height="20"><g fill="#fff">${SQUARE}</g></mask><g mask="url(#m)"><path d="M0 0h70v40H0z"/></g>`,
  ),
  'an opacity': svg(`<g opacity=".4">${SQUARE}</g>`),
  Illustrator: illustrator,
}

test.each(['/open', '/strict'])('markup and files draw on the page %s', async (path) => {
  const { measure } = await open(path)
  for (const [name, markup] of Object.entries(MARKUP)) {
    expect.soft(await measure({ svg: markup }), name).toEqual(MEASURED_SQUARE)
  }
  for (const url of ['/api/logo', '/bare.svg']) expect.soft(await measure({ url }), url).toEqual(MEASURED_SQUARE)
  expect(requests.some((url) => url.includes('svg-painter'))).toBe(path === '/strict')
})

test.each(['/open', '/strict'])('markup runs no script and makes no request on the page %s', async (path) => {
  const { page, measure } = await open(path)
  const active = `<script>window.ran = true</script><script href="/asked.js"/>${SQUARE}
    <style>@import url(/asked.css); @font-face { font-family: a; src: url(/asked.svg) format("svg") }</style>
    <image href="/asked.png" width="9" height="9" onerror="window.ran = true"/><use href="/asked.svg#a"/>
    <foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="/asked.gif"/></foreignObject>`
  for (const markup of [svg(active), `<svg viewBox="0 0 80 40" onload="window.ran = true">${active}</svg>`]) {
    expect(await measure({ svg: markup })).toEqual(MEASURED_SQUARE)
  }
  expect(await page.evaluate('window.ran')).toBeUndefined()
  expect(requests.filter((url) => url.includes('asked'))).toEqual([])
})

test('CORS is blamed only when it is the cause', async () => {
  const [{ measure }, strict] = [await open('/open'), await open('/strict')]
  expect(await measure({ url: `${elsewhere}/api/logo` })).toContain('CORS')
  expect(await measure({ url: '/missing.png' })).toMatch(/failed to load. Its server answered 404$/)
  const blocked = await strict.measure({ url: `${elsewhere}/api/logo` })
  expect(blocked).toContain('Content-Security-Policy')
  expect(blocked).not.toContain('CORS')
})
