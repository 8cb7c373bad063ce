import { expect, test, vi } from 'vitest'
import { mount, screenshot, shown, until } from '../../../../tests/support/page.tsx'
import { pixelAt } from '../../../../tests/support/stage.ts'
import { Camera, RaymarchCanvas, Sky, Sphere } from '../index.ts'

const BOX = 'width:64px;height:32px'

/** The canvas covers the left half of a box of the same colour, so the whole box must be one colour. */
const half = (color, props) => (
  <div style={{ height: '100%', background: color }}>
    <RaymarchCanvas style={{ width: '50%' }} {...props}>
      <Sky color={color} />
    </RaymarchCanvas>
  </div>
)

async function colorsOf(host) {
  const { pixels } = await screenshot(host)
  return [...new Set(new Uint32Array(pixels.buffer))].map((packed) => [
    packed & 255,
    (packed >> 8) & 255,
    (packed >> 16) & 255,
  ])
}

test('a sky matches the same CSS colour in every pixel', async () => {
  const { host, render } = mount(half('#123456'), `${BOX};--brand:#fa8072;color:teal`)
  await shown(host)
  expect(await colorsOf(host)).toEqual([[0x12, 0x34, 0x56]])
  for (const color of [
    '#010203',
    'white',
    'oklch(70% 0.1 200)',
    'var(--brand)',
    'color-mix(in oklab, var(--brand), navy)',
    'currentColor',
  ]) {
    render(half(color))
    await until(async () => expect(await colorsOf(host), `a sky of ${color}`).toHaveLength(1))
  }
})

test('colours follow a change of theme while paused, with no render', async () => {
  const { host } = mount(half('light-dark(var(--brand), #102030)', { paused: true }), `${BOX};--brand:#ff0000`)
  await shown(host)
  host.style.setProperty('--brand', '#00ff00')
  await until(async () => expect(await colorsOf(host)).toEqual([[0, 255, 0]]))
  host.style.colorScheme = 'dark'
  await until(async () => expect(await colorsOf(host)).toEqual([[16, 32, 48]]))
})

test('a variable that is not defined is an error that names it', async () => {
  const onError = vi.fn()
  mount(half('var(--missing)', { onError }))
  await until(() => expect(onError.mock.calls[0][0].message).toContain('var(--missing)'))
})

test('a transparent sky shows the page, with no fringe around a shape', async () => {
  const { host } = mount(
    <RaymarchCanvas>
      <Sky color="transparent" />
      <Camera position={[0, 0, 4]} target={[0, 0, 0]} />
      <Sphere radius={1} color="black" specular={0} emission="#f00" />
    </RaymarchCanvas>,
    `${BOX};background:#0f0`,
  )
  await shown(host)
  const colors = await colorsOf(host)
  expect(colors).toEqual(
    expect.arrayContaining([
      [0, 255, 0],
      [255, 0, 0],
    ]),
  )
  // Every pixel is a plain mix of the shape's red and the page's green, and some are a true mix.
  expect(colors.filter(([red, green, blue]) => Math.abs(red + green - 255) > 2 || blue > 1)).toEqual([])
  expect(colors.filter(([red, green]) => red > 30 && green > 30).length).toBeGreaterThan(3)
})

test("a dark gradient doesn't band", async () => {
  const { host } = mount(
    <RaymarchCanvas>
      <Sky top="#202020" horizon="#101010" />
      <Camera position={[0, 0, 0]} target={[0, 0.4, -1]} fov={30} />
    </RaymarchCanvas>,
    'width:256px;height:256px',
  )
  await shown(host)
  const picture = await screenshot(host)
  const columns = Array.from({ length: 64 }, (_, index) => 96 + index)
  const rows = Array.from(
    { length: 256 },
    (_, y) => columns.reduce((sum, x) => sum + pixelAt(picture, x, y)[1], 0) / 64,
  )
  expect(rows.at(-1) - rows[0]).toBeGreaterThan(2)
  // In bands, a row's mean stays on a whole level and then jumps by one.
  expect(rows.filter((mean) => Math.abs(mean - Math.round(mean)) > 0.1).length).toBeGreaterThan(128)
})
