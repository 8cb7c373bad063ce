import { useControls, useCreateStore } from 'leva'
import { afterEach, expect, onTestFinished, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import lambertSource from '../../../../packages/glsl/src/blocks/lighting/lambert.glsl'
import shadeSource from '../../../../packages/glsl/src/extra-blocks/lighting/shade.glsl'
import { mount, until } from '../../../../tests/support/page.tsx'
import { StoryId } from './CourseLinks.tsx'
import { Lesson } from './Lesson.tsx'
import { embedCode } from './story-url.ts'

function Story(props) {
  const store = useCreateStore()
  const values = useControls({ blend: { value: 0.3, min: 0, max: 1 }, tint: '#ff0000', at: [1, 2, 3] }, { store })
  return (
    <Lesson title="Test" text="Text" code="<b>code</b>" store={store} {...props}>
      <output>{JSON.stringify(values)}</output>
    </Lesson>
  )
}

const go = (fragment) => history.replaceState(history.state, '', `#${fragment}`)
const shows = (values) => until(() => expect(JSON.parse(document.querySelector('output').textContent)).toEqual(values))
afterEach(() => go(''))

test('what is changed goes into the URL, comes back from it, and leaves it on a reset', async () => {
  const { render } = mount(<Story key="before" />, 'width:400px')
  await page.getByLabelText('blend').fill('0.42')
  await userEvent.keyboard('{Enter}')
  await until(() => expect(location.hash).toBe('#blend=0.42'))
  render(<Story key="after" />)
  await shows({ blend: 0.42, tint: '#ff0000', at: [1, 2, 3] })
  await page.getByRole('button', { name: 'Reset' }).click()
  await shows({ blend: 0.3, tint: '#ff0000', at: [1, 2, 3] })
  await until(() => expect(location.hash).toBe(''))
})

test('a damaged link gives what it can', async () => {
  go('blend=%22no%22&gone=1&at=[4,5,6]&tint=%22%23ff')
  mount(<Story />)
  await shows({ blend: 0.3, tint: '#ff0000', at: [4, 5, 6] })
  await until(() => expect(decodeURIComponent(location.hash)).toBe('#at=[4,5,6]'))
})

test('the code and the title stay text', () => {
  go('blend=0.5')
  expect(mount(<Story />).host.querySelector('pre').textContent).toBe('<b>code</b>')
  const frame = new DOMParser().parseFromString(embedCode('"><b>'), 'text/html').body.firstChild
  expect([frame.title, new URL(frame.src).hash]).toEqual(['"><b>', '#blend=0.5'])
})

test('an address pasted into an open story replaces its values', async () => {
  go('blend=0.5')
  mount(<Story />)
  await shows({ blend: 0.5, tint: '#ff0000', at: [1, 2, 3] })
  location.hash = 'at=[4,5,6]&gone=1'
  await until(() => expect(decodeURIComponent(location.hash)).toBe('#at=[4,5,6]'))
  await shows({ blend: 0.3, tint: '#ff0000', at: [4, 5, 6] })
})

test('Reset forgets what the picture itself remembers', async () => {
  mount(
    <Lesson title="Test" text="Text" code="">
      <input aria-label="clay" defaultValue="whole" />
    </Lesson>,
    'width:400px',
  )
  await page.getByLabelText('clay').fill('carved')
  await page.getByRole('button', { name: 'Reset' }).click()
  await expect.element(page.getByLabelText('clay')).toHaveValue('whole')
})

test('the wheel is left to the page, and a pinch reaches the picture', () => {
  const output = mount(<Story />).host.querySelector('output')
  output.addEventListener('wheel', (event) => event.preventDefault())
  const scrolls = (ctrlKey) =>
    output.dispatchEvent(new WheelEvent('wheel', { ctrlKey, bubbles: true, cancelable: true }))
  expect([scrolls(false), scrolls(true)]).toEqual([true, false])
})

test('at 900 × 560 the picture and panel stay in view to the end, and the panel is first in tab order', async () => {
  const { innerWidth, innerHeight } = window
  await page.viewport(900, 560)
  onTestFinished(() => page.viewport(innerWidth, innerHeight))
  const { host } = mount(<Story code={'line\n'.repeat(200)} />, '')
  await expect.element(page.getByLabelText('blend')).toBeVisible()
  expect(host.querySelector('a, button, input, [tabindex]').id).toBe('blend')
  for (const top of [0, 1500, 9999]) {
    scrollTo({ top })
    for (const part of host.querySelectorAll('.lesson-stage, .lesson-panel')) {
      expect(part.getBoundingClientRect().top).toBeGreaterThanOrEqual(0)
      expect(part.getBoundingClientRect().bottom).toBeLessThanOrEqual(560)
    }
  }
  expect(scrollY).toBeGreaterThan(1500)
})

test('a call in the code opens its source, and so does a call in that', async () => {
  mount(<Story code="color = rmShade(material, n, l, v, light) + rmNoSuchBlock();" />, 'width:400px')
  expect(page.getByRole('button', { name: 'rmNoSuchBlock' }).query()).toBeNull()
  await page.getByRole('button', { name: 'rmShade' }).click()
  await page.getByRole('button', { name: 'rmLambert' }).click()
  const sources = () => [...document.querySelectorAll('dialog[open] pre')].map((pre) => pre.textContent)
  await until(() => expect(sources()).toEqual([shadeSource.trim(), lambertSource.trim()]))
  await userEvent.keyboard('{Escape}')
  await until(() => expect(sources()).toEqual([shadeSource.trim()]))
})

test('a formula keeps to one line, however narrow the page', () => {
  const formula = { lines: ['a + b + c + d + e + f + g + h = i'], key: { a: 'the first' } }
  const heightAt = (width) =>
    mount(<Story formula={formula} />, `width:${width}px`).host.querySelector('.lesson-equations > *').offsetHeight
  expect(heightAt(90)).toBeLessThanOrEqual(heightAt(400))
})

test('a lesson links to its neighbours, and past further reading', () => {
  const { host } = mount(
    <StoryId value="lighting--two-lights">
      <Story />
    </StoryId>,
  )
  const ids = [...host.querySelectorAll('nav a')].map((link) => new URL(link.href).searchParams.get('id'))
  expect(ids).toEqual(['lighting--attenuation', 'lighting--shininess-ladder', 'marching--sphere-tracing'])
})

test('a field shows the value in use, from a link or after a number out of range', async () => {
  go('blend=0.125')
  mount(<Story />, 'width:400px')
  const blend = page.getByLabelText('blend')
  await expect.element(blend).toHaveValue('0.125')
  for (const typed of ['5', '7']) {
    await blend.fill(typed)
    await userEvent.keyboard('{Enter}')
    await until(() => expect(Number(blend.element().value)).toBe(1))
  }
})
