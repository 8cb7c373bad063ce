// What the lessons' text promises of typing, dragging and clicking.
import { expect, onTestFinished, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { Pointer } from '../../apps/storybook/src/interaction/Interaction.stories.tsx'
import * as shadows from '../../apps/storybook/src/shadows-2d/lessons.tsx'
import { addCss, frames, mount, screenshot, shown, until } from '../support/page.tsx'
import { difference, pixelAt } from '../support/stage.ts'

async function open(story, fragment = '') {
  const go = (hash) => history.replaceState(history.state, '', `#${hash}`)
  go(fragment)
  onTestFinished(() => go(''))
  addCss('.lesson-picture { width: 240px !important } .lesson-hint { visibility: hidden }')
  const { host } = mount(story.render(), 'width:400px')
  await shown(host)
  const stage = () => host.querySelector<HTMLElement>('.lesson-stage')!
  return { host, stage, code: () => host.querySelector('.lesson-reading')!.textContent }
}

test.each(Object.entries(shadows).filter(([name]) => !['bands', 'stepping'].includes(name)))(
  'the code of %s follows its text as it is typed',
  async (_, story) => {
    const { code } = await open(story)
    await userEvent.fill(page.getByLabelText('text', { exact: true }), 'red')
    await until(() => expect(code()).toContain('text={"red"}'))
  },
)

test.each(['W'.repeat(40), 'a\n'.repeat(12)])('a headline of %j fits the picture', async (text) => {
  const { stage } = await open(shadows.headline, `text=${encodeURIComponent(JSON.stringify(text))}`)
  const words = await until(() => {
    const element = stage().querySelector('p')!
    expect(element.textContent).toBe(text)
    return element
  })
  const range = new Range()
  range.selectNodeContents(words)
  const [inner, outer] = [range.getBoundingClientRect(), stage().getBoundingClientRect()]
  const margins = [
    inner.left - outer.left,
    outer.right - inner.right,
    inner.top - outer.top,
    outer.bottom - inner.bottom,
  ]
  expect(Math.min(...margins)).toBeGreaterThan(4)
})

test('a handle that is dragged off the diagram stays whole inside it', async () => {
  const { host, stage } = await open(shadows.stepping)
  const handle = host.querySelector<SVGCircleElement>('.shadow-handle')!
  await userEvent.dragAndDrop(handle, page.getByRole('button', { name: 'Reset' }))
  const { cy, r } = handle
  await until(() => expect(cy.baseVal.value + r.baseVal.value).toBe(500))
  expect(getComputedStyle(stage().firstElementChild!).touchAction).toBe('none')
})

test('the clay keeps every mark, shows a drop inside a dent, and is reset', async () => {
  const { host, stage } = await open(Pointer)
  const spot = { x: 135, y: 75 }
  const look = async () => {
    await userEvent.unhover(stage())
    return screenshot(stage())
  }
  const isDrop = (picture, { x, y }) => {
    const [red, , blue] = pixelAt(picture, x, picture.height - y)
    return blue > red
  }
  // A picture at rest is refined once, some frames later.
  const untouched = await until(async () => {
    const earlier = await look()
    await frames(40)
    expect(difference(await look(), earlier)).toBe(0)
    return earlier
  })
  await userEvent.click(stage(), { position: spot })
  await until(() => page.getByRole('button', { name: 'Undo' }).element())
  await userEvent.selectOptions(page.getByLabelText('tool'), 'drop')
  expect(isDrop(await look(), spot)).toBe(false)
  await userEvent.click(stage(), { position: spot })
  await until(async () => expect(isDrop(await look(), spot)).toBe(true))

  const withDrop = await look()
  await userEvent.fill(host.querySelector('[id="cursor.z"]')!, '-0.6')
  await userEvent.keyboard('{Enter}')
  for (let count = 0; count < 6; count++) page.getByRole('button', { name: 'Mark the ring' }).element().click()
  await until(async () => expect(difference(await look(), withDrop)).toBeGreaterThan(0.3))
  expect(isDrop(await look(), spot)).toBe(true)

  await page.getByRole('button', { name: 'Reset' }).click()
  await until(async () => expect(difference(await look(), untouched)).toBeLessThan(0.05))
})
