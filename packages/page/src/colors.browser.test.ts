import { Color, ColorManagement } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { parseCssColor } from './colors.ts'

test("a colour is linear even where three's colour management is off, as R3F's `legacy` leaves it", () => {
  ColorManagement.enabled = false
  onTestFinished(() => void (ColorManagement.enabled = true))
  expect(parseCssColor('#808080')[0]).toBeCloseTo(0.2159, 4)
})

test.each([
  '#ff8000',
  '#FF8000cc',
  'rgb(255,128,0)',
  'rgba(255, 127.6, 0, 0.5)',
  'rgb(100% 50.2% none)',
  'color(srgb 1 0.502 none / 0.5)',
  'color(srgb 100% 50.2% 0%)',
  'color(srgb 1.2 0.502 -1e-7)',
  'hsl(30.1 100% 50%)',
])('%s is the same orange', (css) => {
  expect(parseCssColor(css)).toEqual(new Color(0xff8000).toArray().map((channel) => expect.closeTo(channel, 4)))
})
