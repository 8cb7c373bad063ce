import { Color } from 'three'
import { afterEach, expect, test, vi } from 'vitest'
import { checkScene, contextWithoutCss, FIRST_FRAME } from './index.ts'

const check = (scene) => checkScene({ shapes: [], ...scene }, contextWithoutCss(FIRST_FRAME))
const ball = (fields) => ({ type: 'sphere', ...fields })
const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})

afterEach(() => {
  warn.mockClear()
  vi.unstubAllEnvs()
})

test.each([0x000000, 0x0000ff, 0x020a80, 0xff69b4, 0xffffff])('the hex colour %d is what three makes of it', (hex) => {
  const { root, sky, lights } = check({
    shapes: [ball({ color: hex, blendColor: () => hex })],
    sky: hex,
    lights: [{ type: 'point', color: hex }],
  })
  const expected = new Color(hex).toArray().map((channel) => expect.closeTo(channel, 6))
  for (const value of [root.surface.color, root.surface.blendColor, sky.top, lights[0].values.color]) {
    expect(value.numbers).toEqual(expected)
  }
  expect(warn).not.toHaveBeenCalled()
})

test.each([0.5, -1, 0x1000000])('%d is no hex colour', (color) => {
  expect(() => check({ shapes: [ball({ color })] })).toThrow(`shapes[0].color: expected a colour, got ${color}`)
})

test('a hex number where a number is a strength stays a strength, and is named once', () => {
  const scene = { shapes: [ball(), ball({ emission: 0x0000ff }), ball({ emission: 0x0000ff })] }
  check(scene)
  expect(check(scene).root.children[1].surface.emission.numbers).toEqual([255, 255, 255])
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^shapes\[1\]\.emission: .*strength.*"#0000ff"/)]])
})

test('three bytes are named once', () => {
  check({ shapes: Array(100).fill(ball({ color: [255, 105, 180] })) })
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^shapes\[0\]\.color: .*"rgb\(255,105,180\)"/)]])
})

test('bright light that is meant is not warned of, and nothing is in production', () => {
  check({ shapes: [ball({ specular: 40, blendColor: [8, 2, 0] })], glow: { color: [40.5, 2, 0] } })
  vi.stubEnv('NODE_ENV', 'production')
  check({ sky: [255, 105, 180] })
  expect(warn).not.toHaveBeenCalled()
})
