import { expect, test } from 'vitest'
import { difference, draw, renderer } from '../../../../tests/support/stage.ts'
import { RaymarchMaterial } from '../RaymarchMaterial.ts'
import { Picker } from './Picker.ts'

test('the host can read pixels while a pick is on its way', async () => {
  const material = new RaymarchMaterial({ shapes: [{ type: 'sphere', radius: 1.5 }] })
  material.picker = new Picker()
  const before = draw(material)
  const hit = material.pick(renderer, [0, 0])
  expect(difference(draw(material), before)).toBe(0)
  expect((await hit).node.type).toBe('sphere')
  material.dispose()
})
