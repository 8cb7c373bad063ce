import { mountCanvas } from 'raymarch-kit/dom'
import { expect, onTestFinished, test, vi } from 'vitest'
import { asleep, decode, mount, shown, until } from '../support/page.tsx'
import { pixelAt } from '../support/stage.ts'

const sky = (color) => ({ shapes: [], sky: color })

function mountPlain(props) {
  const { host } = mount(null, 'position:relative;width:64px;height:32px')
  const canvas = mountCanvas(host, props)
  onTestFinished(canvas.dispose)
  return { host, ...canvas, saved: async () => pixelAt(await decode(await canvas.toBlob()), 5, 5) }
}

test('it draws, merges updates, notices a scene that was edited in place, and leaves its parent as it was', async () => {
  const scene = sky('red')
  const { host, element, update, dispose, saved } = mountPlain({
    scene,
    background: true,
    paused: true,
    className: 'hero',
  })
  expect(await saved()).toEqual([255, 0, 0, 255])
  scene.sky = 'blue'
  update({ scene })
  expect(await saved()).toEqual([0, 0, 255, 255])
  expect([element.className, element.ariaHidden, element.dataset.state]).toEqual(['hero', 'true', 'ready'])
  await asleep()
  dispose()
  expect([host.innerHTML, host.style.isolation]).toEqual(['', ''])
})

test("the container takes styles, attributes and handlers as React's does, and gives them up", () => {
  const onClick = vi.fn()
  const style = { height: 10, zIndex: 2, '--brandColor': 'red' }
  const { element, update } = mountPlain({
    scene: sky('red'),
    style,
    'aria-label': '<b>',
    onClick,
    onmouseover: 'oops()',
  })
  element.click()
  expect([element.style.cssText, element.role, element.ariaLabel, element.onmouseover]).toEqual([
    'height: 10px; z-index: 2; --brandColor: red;',
    'img',
    '<b>',
    null,
  ])
  update({ style: { height: '50%' }, 'aria-label': undefined, onClick: undefined })
  element.click()
  expect([element.style.cssText, element.role, onClick.mock.calls.length]).toEqual(['height: 50%;', null, 1])
})

test('the poster and the fallback show until there is a picture', async () => {
  const [fallback, onError] = [new Text('Sorry'), vi.fn()]
  const poster = { light: 'data:,light', dark: 'data:,at night' }
  const { host, update } = mountPlain({ scene: sky('nope'), poster, fallback, onError })
  const posterVisibility = () => getComputedStyle(host.querySelector('img')).visibility
  await until(() => expect(host.contains(fallback)).toBe(true))
  expect([onError.mock.calls.length, host.querySelector('source').srcset, posterVisibility()]).toEqual([
    1,
    'data:,at%20night',
    'visible',
  ])
  update({ scene: sky('red') })
  await shown(host)
  expect([host.contains(fallback), posterVisibility()]).toEqual([false, 'hidden'])
})

test('a parent that is missing is named', () => {
  expect(() => mountCanvas(document.querySelector('#nowhere'), {})).toThrow('parent: expected an element, got null')
})
