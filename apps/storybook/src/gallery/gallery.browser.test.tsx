import { lava, planet } from 'raymarch-kit/presets'
import { parseScene } from 'raymarch-kit/scene'
import { afterEach, expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { addCss, mount, until } from '../../../../tests/support/page.tsx'
import { readLink } from '../../../studio/src/library/link.ts'
import { Overview } from './Overview.tsx'
import { PresetPage } from './PresetPage.tsx'

const copies = (call) => until(() => expect(document.querySelector('pre').textContent).toContain(`scene = ${call}\n`))
const go = (fragment) => history.replaceState(history.state, '', `#${fragment}`)
afterEach(() => {
  go('')
  sessionStorage.clear()
})

test('two colours and a theme go from the overview to each preset and back, unless an address has values', async () => {
  addCss('.lesson-stage { display: none }')
  const { render } = mount(<Overview />, 'width:400px')
  const visit = (story, fragment = '') => {
    render(null)
    go(fragment)
    render(story)
  }
  await page.getByLabelText('first').fill('0a7d3b')
  await userEvent.keyboard('{Enter}')
  await page.getByRole('button', { name: 'Remove this colour' }).last().click()
  await page.getByLabelText('theme').selectOptions('light')
  const knobs = "{ theme: 'light', colors: ['#0a7d3b', '#22c9e8'] }"
  const link = new URL(document.querySelector('.gallery a').href).hash.slice(1)

  visit(<PresetPage preset={planet} about="" />)
  await copies(`planet(${knobs})`)
  visit(<PresetPage preset={lava} about="" />, 'blend=0.2')
  await copies("lava({ theme: 'dark', blend: 0.2 })")
  visit(<Overview />)
  await expect.element(page.getByLabelText('first')).toHaveValue('#0a7d3b')
  sessionStorage.clear()
  visit(<PresetPage preset={lava} about="" />, link)
  await copies(`lava(${knobs})`)
})

test('Open in Studio carries the knobs as they are tuned, and a fallback for a CSS variable', async () => {
  addCss('.lesson-stage { display: none }')
  go(new URLSearchParams({ blend: '0.2', 'colors.0': '"var(--brand)"' }))
  mount(<PresetPage preset={lava} about="" />, 'width:400px')
  const [first, ...others] = lava.knobs.colors.default
  const scene = parseScene(lava({ theme: 'dark', blend: 0.2, colors: [`var(--brand, ${first})`, ...others] }))
  const link = page.getByRole('link', { name: 'Open in Studio' })
  await until(async () => expect(await readLink(link.element().hash)).toEqual({ name: 'Lava', scene }))
})

test("a preset's page has export buttons, though it shows two canvases", async () => {
  addCss('.lesson-stage [data-raymarch] { width: 64px !important; height: 64px !important }')
  mount(<PresetPage preset={planet} about="" />, 'width:400px')
  await until(() => expect(page.getByRole('button', { name: 'MP4 video' }).elements()).toHaveLength(1))
})
