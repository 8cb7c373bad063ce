// Installs the last commit as a newcomer would. It needs the npm registry, and takes minutes.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { countColors, openBuild, picture } from '../support/built-app.ts'
import { launchOptions } from '../support/chromium.ts'
import { examplesOf } from '../support/examples.ts'
import { writePlainPage } from '../support/plain-page.ts'
import { scratchFolder, TARBALL, writeFiles } from '../support/project.ts'
import { ROOT } from '../support/run.ts'
import { asUser, createApp } from './apps.ts'

const clone = mkdtempSync(join(tmpdir(), 'raymarch-kit-clone-'))
const COMMIT = (await asUser(ROOT, 'git rev-parse HEAD')).trim()
const SOURCES = { tarball: join(clone, TARBALL), 'git URL': `git+${pathToFileURL(clone).href}#${COMMIT}` }
const PEERS = 'three @types/three @react-three/fiber'
const PATIENTLY = { timeout: 60_000 }
let browser

beforeAll(async () => {
  await asUser(clone, `git clone --quiet ${ROOT} .`)
  await asUser(clone, 'pnpm install --frozen-lockfile')
  rmSync(join(clone, 'dist'), { recursive: true })
  await asUser(clone, 'npm pack')
  browser = await chromium.launch(launchOptions())
})
afterAll(async () => {
  await browser?.close()
  rmSync(clone, { recursive: true })
})

/** Builds the app and opens it. What it returns counts the colours of the plainest selected picture. */
async function buildAndOpen(app, manager, selector) {
  await asUser(app, `${manager} run build`)
  const page = await openBuild(browser, app)
  await page.locator(selector).first().waitFor()
  return async () => {
    const counts = []
    for (const container of await page.locator(selector).all()) counts.push(countColors(await picture(container)))
    return Math.min(...counts)
  }
}

describe.each(['npm', 'pnpm'])('with %s', (manager) => {
  describe.each(Object.keys(SOURCES))('from the %s', (source) => {
    test.for(['Vite', 'Next.js'])("the README's example builds, type-checks and draws in %s", async (framework) => {
      const app = await createApp(framework, examplesOf('README.md')[0].code)
      const allowance =
        manager === 'pnpm' && source === 'git URL' ? ` --allow-build=raymarch-kit@${SOURCES[source]}` : ''
      await asUser(app, `${manager} add ${SOURCES[source]} ${PEERS}${allowance}`)
      await expect.poll(await buildAndOpen(app, manager, '#example'), PATIENTLY).toBeGreaterThan(100)
    })
  })
})

test('a copy of the starter builds and draws', async () => {
  const app = scratchFolder()
  cpSync(join(clone, 'apps/starter'), app, { recursive: true, filter: (path) => !path.endsWith('node_modules') })
  await asUser(app, `npm install raymarch-kit@${SOURCES.tarball}`)
  await expect.poll(await buildAndOpen(app, 'npm', 'main'), PATIENTLY).toBeGreaterThan(100)
})

test('a plain page draws through an import map', async () => {
  const app = scratchFolder()
  writeFiles(app, { 'package.json': '{}' })
  await asUser(app, `npm install ${SOURCES.tarball} three`)
  writePlainPage(app)
  const page = await openBuild(browser, app)
  await expect.poll(async () => countColors(await picture(page.locator('main'))), PATIENTLY).toBeGreaterThan(100)
})

test('a Vite app with the oldest three exports an image, a video and a mesh of a scene file', async () => {
  const app = await createApp('Vite', readFileSync(join(import.meta.dirname, 'Exports.tsx'), 'utf8'))
  const three = /[\d.]+/.exec(manifest.peerDependencies.three)[0]
  await asUser(app, `npm add --save-exact ${SOURCES.tarball} three@${three} @types/three@${three} @react-three/fiber`)
  await expect.poll(await buildAndOpen(app, 'npm', 'section'), PATIENTLY).toBeGreaterThan(100)
})

test('the oldest peers that package.json allows type-check and draw', async () => {
  const oldest = Object.fromEntries(
    Object.entries(manifest.peerDependencies).map(([name, range]) => [name, /[\d.]+/.exec(range)[0]]),
  )
  const companions = { 'react-dom': oldest.react, '@types/react': oldest.react, '@types/react-dom': oldest.react }
  const packages = Object.entries({ ...oldest, ...companions }).map(([name, version]) => `${name}@${version}`)
  const app = await createApp('Vite', readFileSync(join(import.meta.dirname, 'Everything.tsx'), 'utf8'))
  await asUser(app, `npm add --save-exact ${SOURCES.tarball} ${packages.join(' ')}`)
  await expect.poll(await buildAndOpen(app, 'npm', 'section'), PATIENTLY).toBeGreaterThan(100)
})
