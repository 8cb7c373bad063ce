// What a headline fetches, and what is left if it can't.
import { chromium } from 'playwright'
import { expect, onTestFinished, test } from 'vitest'
import { launchOptions } from '../support/chromium.ts'
import { serveSource } from '../support/serve.ts'

const PAGE = 'tests/e2e/pages/headline.tsx'

test('the shadows come in a later fetch, whose failure goes to onError and leaves the text legible', async () => {
  const [server, browser] = [await serveSource([PAGE]), await chromium.launch(launchOptions())]
  onTestFinished(() => server.close())
  onTestFinished(() => browser.close())
  const page = await server.open(browser)
  const requests = []
  page.on('request', (request) => requests.push(request.url()))
  await page.route('**/headline/shadows.ts*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("offline")' }),
  )
  await page.evaluate(`import('/${PAGE}').then(() => {})`)
  await expect.poll(() => page.evaluate('errors'), { timeout: 30_000 }).toEqual(['offline'])
  expect(requests.filter((url) => url.includes('shadow2d'))).toEqual([])
  const look = await page
    .getByRole('heading', { name: 'Still here' })
    .evaluate((text) => [getComputedStyle(text).color, getComputedStyle(text.parentElement).backgroundColor])
  expect(look).toEqual(['rgb(255, 255, 255)', 'rgb(11, 12, 20)'])
})
