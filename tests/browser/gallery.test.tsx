import { RaymarchCanvas } from 'raymarch-kit'
import { dunes, planet } from 'raymarch-kit/presets'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test } from 'vitest'
import { loaded } from '../support/baked.ts'
import { gallery } from '../support/gallery.ts'
import { linearAt } from '../support/light.ts'
import { countCalls, mount, screenshot, shown, until } from '../support/page.tsx'
import { difference, draw, pixelAt } from '../support/stage.ts'

const LOOP = 6
const SIZES = {
  phone: { width: 60, height: 130 },
  desktop: { width: 160, height: 90 },
  ultrawide: { width: 168, height: 72 },
}
/** Where a headline goes: left, bottom, right and top, as shares of the canvas. */
const roomFor = (id, size) =>
  id === 'tunnel' ? [0.36, 0.38, 0.64, 0.62] : size === 'phone' ? [0.08, 0.68, 0.7, 0.92] : [0.06, 0.62, 0.38, 0.9]

const luminance = ([red, green, blue]: number[]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue

/** WCAG's contrast of black or white text against each pixel of a part of the picture. */
function contrasts(picture, theme, [left, bottom, right, top]) {
  const found: number[] = []
  for (let y = bottom * picture.height; y < top * picture.height; y++) {
    for (let x = left * picture.width; x < right * picture.width; x++) {
      const behind = luminance(linearAt(picture, x, y)) + 0.05
      found.push(theme === 'light' ? behind / 0.05 : 1.05 / behind)
    }
  }
  return found
}

test.each(gallery.map((preset) => [preset.id, preset]))('%s suits any page', async (id, preset) => {
  const material = new RaymarchMaterial(preset())
  onTestFinished(() => material.dispose())
  await loaded(material)
  const first = draw(material)
  const links = countCalls('linkProgram')

  for (const theme of ['light', 'dark'] as const) {
    for (const colors of [undefined, ['gold'], ['#001a66']]) {
      material.scene = preset({ theme, colors })
      for (const [name, size] of Object.entries(SIZES).slice(0, colors ? 1 : 3)) {
        const where = `${theme}, ${name}, ${colors?.[0] ?? 'own colours'}`
        const picture = draw(material, { ...size, time: 7 })
        expect(material.error).toBeUndefined()
        const room = contrasts(picture, theme, roomFor(id, name) as never)
        expect.soft(Math.min(...room), `contrast of text: ${where}`).toBeGreaterThan(4.5)
        const shades = new Set(new Uint32Array(picture.pixels.buffer).map((pixel) => pixel & 0xf8f8f8))
        expect.soft(shades.size, `shades: ${where}`).toBeGreaterThan(colors ? 8 : 24)
      }
    }
  }

  material.scene = preset({ theme: 'light' })
  expect(difference(draw(material), first), 'auto is light where there is no page').toBe(0)
  expect(difference(draw(material, { time: 7 }), first), 'it moves').toBeGreaterThan(1)
  expect(links(), 'new shaders for a theme or a colour').toBe(0)

  // The last frames of a video, and then its first ones.
  material.scene = preset({ loop: LOOP })
  const frames = [LOOP - 0.2, LOOP - 0.1, 0, 0.1].map((time) => draw(material, { width: 64, height: 36, time }))
  const [before, across, after] = [0, 1, 2].map((at) => difference(frames[at], frames[at + 1]))
  expect(across, 'the step across the seam').toBeGreaterThan(0.5 * Math.min(before, after))
  expect(across, 'the step across the seam').toBeLessThan(1.5 * Math.max(before, after))
})

test("auto follows the page's colour scheme, and a variable follows the page's brand", async () => {
  const { host } = mount(
    <RaymarchCanvas scene={planet({ colors: ['var(--brand)'] })} time={0} resolution={1} />,
    'width:64px;height:36px;--brand:#f00;color-scheme:light',
  )
  await shown(host)
  const at = async (x, y) => pixelAt(await screenshot(host), x, y)
  expect(Math.min(...(await at(2, 33)))).toBeGreaterThan(170)
  const [red, , blue] = await at(32, 2)
  expect(red).toBeGreaterThan(blue + 100)

  host.style.colorScheme = 'dark'
  host.style.setProperty('--brand', '#00f')
  await until(async () => expect(Math.max(...(await at(2, 33)).slice(0, 3))).toBeLessThan(60))
  const [laterRed, , laterBlue] = await at(32, 2)
  expect(laterBlue).toBeGreaterThan(laterRed + 40)
})

test('dunes leaves the whole width of its sky to text', () => {
  const material = new RaymarchMaterial(dunes({ theme: 'dark' }))
  onTestFinished(() => material.dispose())
  expect(Math.min(...contrasts(draw(material, SIZES.desktop), 'dark', [0, 0.6, 1, 0.98]))).toBeGreaterThan(4.5)
})
