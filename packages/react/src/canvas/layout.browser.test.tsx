import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import {
  countCalls,
  fakeParallelCompile,
  frames,
  mount,
  painted,
  screenshot,
  shown,
  until,
} from '../../../../tests/support/page.tsx'
import { pixelAt } from '../../../../tests/support/stage.ts'
import { RaymarchCanvas } from '../index.ts'

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
]
const green = () => painted('vec4(0.0, 1.0, 0.0, 1.0)')
const POSTER = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="lime"/></svg>`
const SECTION = 'position:relative;width:64px;height:32px;background:red'
const content = <div style={{ width: 16, height: 32, background: 'blue' }} />

async function leftAndRight(host) {
  const picture = await screenshot(host)
  return [pixelAt(picture, 4, 16), pixelAt(picture, 60, 16)]
}

test("a background lies between its positioned ancestor's colour and content, and leaves that ancestor as it was", async () => {
  const material = green()
  const { host, render } = mount(
    <>
      {content}
      <div>
        <RaymarchCanvas background material={material} />
      </div>
    </>,
    SECTION,
  )
  await shown(host)
  expect(await leftAndRight(host)).toEqual([BLUE, GREEN])
  expect(document.elementFromPoint(60, 16)).toBe(host)
  render(content)
  expect(host.style.isolation).toBe('')
})

test('a background is hidden from assistive technology unless it has a label', () => {
  const { host, render } = mount(<RaymarchCanvas background scene={undefined} />, SECTION)
  expect([host.firstChild.ariaHidden, host.firstChild.role]).toEqual(['true', null])
  render(<RaymarchCanvas background scene={undefined} aria-label="Two spheres merging" />)
  expect([host.firstChild.ariaHidden, host.firstChild.role]).toEqual([null, 'img'])
})

test('a resize is drawn before it is painted, whatever maxFps is', async () => {
  const { host } = mount(<RaymarchCanvas material={green()} paused maxFps={0.01} />)
  await shown(host)
  const [canvas, draws, beforePaint] = [host.querySelector('canvas'), countCalls('drawElements'), []]
  const observer = new ResizeObserver(() => beforePaint.push([canvas.width, draws()]))
  onTestFinished(() => observer.disconnect())
  observer.observe(canvas.parentElement)
  for (const width of [80, 50, 120]) {
    host.style.width = `${width}px`
    await frames(2)
  }
  expect(beforePaint).toEqual([
    [80, 1],
    [50, 2],
    [120, 3],
  ])
})

test('a container of zero size is no error, and is drawn when it gets one', async () => {
  const onError = vi.fn()
  const { host } = mount(<RaymarchCanvas background material={green()} onError={onError} />, `${SECTION};display:none`)
  await frames(3)
  host.style.display = ''
  await shown(host)
  expect(await leftAndRight(host)).toEqual([GREEN, GREEN])
  expect(onError).not.toHaveBeenCalled()
})

test("the server's HTML shows the poster, hydrates quietly with no shift, and the first frame fades in over it", async () => {
  const clear = painted('vec4(0.0)')
  const app = (
    <>
      <RaymarchCanvas background material={clear} poster={POSTER} />
      {content}
    </>
  )
  const host = document.body.appendChild(document.createElement('div'))
  host.style.cssText = SECTION
  host.innerHTML = renderToString(app)
  await host.querySelector('img').decode()
  expect(await leftAndRight(host)).toEqual([BLUE, GREEN])
  const boxes = () => [...host.querySelectorAll(':scope > div')].map((child) => child.getBoundingClientRect().toJSON())
  const [before, complain, faded] = [boxes(), vi.spyOn(console, 'error'), []]
  host.addEventListener('transitionrun', ({ propertyName }) => faded.push(propertyName))

  const root = hydrateRoot(host, app, { onRecoverableError: complain })
  onTestFinished(() => (root.unmount(), host.remove(), complain.mockRestore()))
  await until(async () => expect(await leftAndRight(host)).toEqual([BLUE, RED]))
  expect(faded).toContain('opacity')
  expect(boxes()).toEqual(before)
  expect(complain).not.toHaveBeenCalled()
})

test('while the browser compiles in the background nothing waits for it, and the old picture stays', async () => {
  const driver = fakeParallelCompile()
  const { host, render } = mount(<RaymarchCanvas material={green()} />)
  await shown(host)
  driver.isCompiling = true
  render(<RaymarchCanvas material={painted('vec4(0.0, 0.0, 1.0, 1.0)')} />)
  await frames(5)
  expect([await leftAndRight(host), driver.blockingCalls]).toEqual([[GREEN, GREEN], 0])
  driver.isCompiling = false
  await until(async () => expect(await leftAndRight(host)).toEqual([BLUE, BLUE]))
})

test('a shader that is replaced while it compiles is not deleted until it is done, and only the newest follows it', async () => {
  const driver = fakeParallelCompile()
  const { host, render } = mount(<RaymarchCanvas material={green()} />)
  await shown(host)
  const [links, deletions] = [countCalls('linkProgram'), countCalls('deleteProgram')]
  driver.isCompiling = true
  for (const blue of [0.2, 0.4, 0.6, 1]) {
    render(<RaymarchCanvas material={painted(`vec4(0, 0, ${blue}, 1)`)} />)
    await frames(3)
  }
  expect([links(), driver.blockingCalls]).toEqual([1, 0])
  driver.isCompiling = false
  await until(async () => expect(await leftAndRight(host)).toEqual([BLUE, BLUE]))
  await until(() => expect([links(), deletions()]).toEqual([2, 2]))
})
