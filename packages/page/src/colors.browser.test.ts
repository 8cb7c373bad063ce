import { ColorManagement } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { parseCssColor } from './colors.ts'

test("a colour is linear even where three's colour management is off, as R3F's `legacy` leaves it", () => {
  ColorManagement.enabled = false
  onTestFinished(() => void (ColorManagement.enabled = true))
  expect(parseCssColor('#808080')[0]).toBeCloseTo(0.2159, 4)
})
