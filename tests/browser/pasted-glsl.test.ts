import { RaymarchMaterial } from 'raymarch-kit/three'
import { Vector3 } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { PASTES } from '../support/pastes.ts'
import { levels, tab, toy } from '../support/shadertoy.ts'
import { draw } from '../support/stage.ts'

const SIZE = { width: 24, height: 16 }
const STYLES = ['a whole answer', 'numbers inside a fence', 'line numbers and a dot']
const lineWith = (text, word) => text.split('\n').findIndex((line) => line.includes(word)) + 1
const DOUBLING = Array.from({ length: 24 }, (_, at) => `#define A${at + 1} (A${at}+A${at})\n`).join('')

function field(code, uniforms) {
  const material = Object.assign(new RaymarchMaterial({ shapes: [{ type: 'glsl', code, uniforms }] }), { errors: [] })
  material.onError = (error) => material.errors.push(error)
  onTestFinished(() => material.dispose())
  return material
}

test.each(STYLES)('tabs pasted as %s draw, and a mistake is found on its line', (style) => {
  const paste = PASTES[style]
  const common = paste('float third() {\n  return .6;\n}')
  const material = toy({ common, image: paste(`const float second = .4;\n${tab('.2, second, third(), 1')}`) })
  expect(levels(material)).toEqual([51, 102, 153, 255])
  const image = paste(`const float second = .4;\n\n${tab('oops')}`)
  material.source = { common, image }
  levels(material)
  expect(material.errors).toMatchObject([{ source: 'Image', line: lineWith(image, 'oops') }])
})

test('a pasted glsl node draws what the clean one draws, and a mistake is found on its line', () => {
  const code = 'float map(vec3 p) {\n  return length(p) - 1.;\n}'
  const clean = draw(field(code), SIZE)
  expect(new Set(clean.pixels).size).toBeGreaterThan(9)
  for (const style of STYLES) expect(draw(field(PASTES[style](code)), SIZE)).toEqual(clean)
  const broken = PASTES['a whole answer'](code.replace('1.', 'oops'))
  const material = field(broken)
  draw(material, SIZE)
  expect(material.errors).toMatchObject([{ line: lineWith(broken, 'oops') }])
})

test.each([
  ['a tab', () => toy(`#define A0 p.x\n${DOUBLING}${tab('A24')}`)],
  ['Common and a tab together', () => toy({ common: `#define A0 p.x\n${DOUBLING}`, image: tab('A24') })],
  ['a glsl node', () => field(`#define A0 p.x\n${DOUBLING}float map(vec3 p) { return A24; }`)],
])('doubling macros in %s are refused', (_, create) => {
  const material = create()
  draw(material, SIZE)
  expect(material.errors.map(String)).toEqual([expect.stringContaining('limit of 500000 tokens')])
})

test("a shorter list leaves zeros in the rest of a Shadertoy shader's array", () => {
  const code = `#define N 3\nuniform vec3 tints[N];\nuniform float gains[2];\n${tab('tints[0].r, tints[2].r, gains[1], 1')}`
  const material = toy(code, { uniforms: { tints: Array(3).fill(new Vector3(1, 1, 1)), gains: [1, 1] } })
  expect(levels(material)).toEqual([255, 255, 255, 255])
  material.options = { uniforms: { tints: [[0.2, 0, 0]], gains: [] } }
  expect(levels(material)).toEqual([51, 0, 0, 255])
})

test("a shorter list leaves zeros in the rest of a glsl node's array", () => {
  const code = 'uniform float radii[2];\nfloat map(vec3 p) { return length(p) - radii[0] - radii[1]; }'
  const material = field(code, { radii: ({ time }) => [[0.5, 0], [0.5, 0.5], [0.5]][time] })
  const [small, large, short] = [0, 1, 2].map((time) => draw(material, { ...SIZE, time }))
  expect(large).not.toEqual(small)
  expect(short).toEqual(small)
})
