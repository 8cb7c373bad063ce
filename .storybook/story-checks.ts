// What every story must pass as a test, besides the accessibility audit: a picture, no error, and working controls.
import { afterEach, beforeEach, expect, type MockInstance, vi } from 'vitest'
import { page } from 'vitest/browser'
import { useValuesInUrl } from '../apps/storybook/src/shell/useValuesInUrl.ts'
import { decode, until } from '../tests/support/page.tsx'
import { checkReleasedControls } from './address-checks.ts'
import { checkControls } from './control-checks.ts'
import { keepDrawingBuffers } from './stage-picture.ts'

// Every lesson hands its panel's store to this hook.
vi.mock('../apps/storybook/src/shell/useValuesInUrl.ts', { spy: true })

// Captions and round corners must not pass for a picture, nor a fade hide one.
const CANVAS_ALONE =
  '.lesson * { visibility: hidden !important; transition: none !important; border-radius: 0 !important } .lesson canvas { visibility: visible !important }'
const FEWEST_COLORS = 16
/** Its subject is how few colours a gradient has without dither. */
const FEWEST_COLORS_OF: Record<string, number | undefined> = { 'shadows-in-2d--no-bands-no-grain': 12 }
/** Their controls take minutes of compiling, so only `pnpm test:full` tries them. */
const SLOW_CHAPTERS = /^(air|gallery|marching|interaction|logos|modelling|paint|physical|glass|lens)/

let consoleError: MockInstance

async function countColors(element: Element): Promise<number> {
  const png = await page.screenshot({ element, save: false, style: CANVAS_ALONE })
  const { pixels } = await decode(await (await fetch(`data:image/png;base64,${png}`)).blob())
  return new Set(new Uint32Array(pixels.buffer)).size
}

beforeEach(() => {
  vi.mocked(useValuesInUrl).mockClear()
  history.replaceState(history.state, '', '#')
  consoleError = vi.spyOn(console, 'error')
  return () => consoleError.mockRestore()
})

beforeEach(keepDrawingBuffers)

async function checkPicture(storyId: string): Promise<void> {
  const canvas = await until(() => {
    const first = document.querySelector('.lesson-stage canvas')
    if (!first) throw new Error('The story has no canvas')
    first.scrollIntoView({ block: 'nearest' })
    if (first.closest('[data-state=loading]') && consoleError.mock.calls.length === 0) throw new Error('No picture yet')
    return first
  })
  expect(consoleError.mock.calls).toEqual([])
  expect(document.querySelector('[data-state=failed], [data-state] > [role=alert]')?.textContent).toBeUndefined()
  const fewest = FEWEST_COLORS_OF[storyId] ?? FEWEST_COLORS
  await until(async () => expect(await countColors(canvas), 'colours on the canvas').toBeGreaterThan(fewest))
}

async function checkStory(storyId: string): Promise<void> {
  const [store] = vi.mocked(useValuesInUrl).mock.lastCall ?? []
  checkReleasedControls(storyId, store)
  if (document.querySelector('[data-shows-error]')) return
  await checkPicture(storyId)
  const triesControls = import.meta.env.MODE === 'full' || !SLOW_CHAPTERS.test(storyId)
  if (store && triesControls) await checkControls(storyId, store)
  expect(consoleError.mock.calls).toEqual([])
}

afterEach(({ task }) => checkStory((task.meta as { storyId: string }).storyId))
