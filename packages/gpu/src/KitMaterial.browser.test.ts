import { expect, test } from 'vitest'
import { draw, pixelAt, renderer } from '../../../tests/support/stage.ts'
import { KitMaterial } from './KitMaterial.ts'

class Flat extends KitMaterial {
  errors = []
  onError = (error) => this.errors.push(error)
  update = () => false
  drawPasses() {}
  show(expression) {
    const text = `out vec4 color;\nvoid main() { color = ${expression}; }`
    this.propose({
      fragmentShader: `precision highp float;\n#line 1 1\n${text}`,
      materials: [],
      sources: [{ name: 'mine', text }],
    })
  }
}

test('a mistake is reported once at its line, and the last good picture stays', () => {
  const material = new Flat()
  material.show('vec4(1, 0, 0, 1)')
  draw(material)
  material.show('oops')
  draw(material)
  expect(pixelAt(draw(material), 5, 5)).toEqual([255, 0, 0, 255])
  expect(material.errors).toMatchObject([{ line: 2, source: 'mine', message: expect.stringContaining('color = oops') }])
  material.dispose()
})

test('one program is alive at a time, and none after disposal', () => {
  const material = new Flat()
  for (const green of [0.2, 0.4, 0.6]) {
    material.show(`vec4(0, ${green}, 0, 1)`)
    expect(pixelAt(draw(material), 5, 5)[1]).toBe(Math.round(255 * green))
    expect(renderer.info.programs).toHaveLength(1)
  }
  material.dispose()
  expect(renderer.info.programs).toHaveLength(0)
})

test('a material with nothing to show draws nothing', () => {
  expect(pixelAt(draw(new Flat()), 5, 5)).toEqual([0, 0, 0, 0])
})
