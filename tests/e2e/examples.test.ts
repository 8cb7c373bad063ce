import { chromium } from 'playwright'
import { expect, onTestFinished, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { countColors, difference, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { docPages, examplesOf, serveExamples, showExample } from '../support/examples.ts'
import { projectWith } from '../support/project.ts'
import { run } from '../support/run.ts'

const compilerOptions = {
  target: 'ES2023',
  module: 'preserve',
  moduleDetection: 'force',
  jsx: 'react-jsx',
  strict: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
  types: ['vite/client'],
}

test('every example in the README and the docs type-checks against the built package', async () => {
  const examples = docPages().flatMap((page) => examplesOf(page).map(({ file, code }) => [`${page}/${file}`, code]))
  const files = Object.fromEntries(examples)
  expect(examples.length).toBeGreaterThan(10)
  expect(Object.keys(files), 'two examples on a page have one name').toHaveLength(examples.length)

  const tsconfig = JSON.stringify({ compilerOptions })
  const folder = projectWith(Object.keys(manifest.devDependencies), { ...files, 'tsconfig.json': tsconfig })
  expect(await run(folder, ['tsc'])).toBe('')
})

test('each step of the first page runs, and changes the picture', async () => {
  const server = await serveExamples(['docs/first-scene.md'])
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close().then(server.close))
  expect(server.pictured.size).toBe(5)

  let before = Array(32 * 32 * 4).fill(0)
  for (const [name, example] of server.pictured) {
    const page = await server.open(browser, { viewport: { width: 480, height: 400 }, deviceScaleFactor: 0.5 })
    await showExample(page, example)
    const shown = await picture(page.locator('#example'))
    await page.close()
    expect(countColors(shown), `colours in ${name}`).toBeGreaterThan(50)
    expect(difference(shown, before), `the change in ${name}`).toBeGreaterThan(0.3)
    before = shown
  }
})
