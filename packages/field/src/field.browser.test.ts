import { ShaderMaterial, Vector4 } from 'three'
import { expect, test, vi } from 'vitest'
import { exactDiscs } from '../../../tests/support/exact-shadows.ts'
import { dice } from '../../../tests/support/random.ts'
import { draw } from '../../../tests/support/stage.ts'
import { DistanceField, FIELD_GLSL } from './index.ts'

const SIDE = 48

function fieldOf(source, scale = 1) {
  const field = new DistanceField()
  field.update(source, () => scale)
  return field
}

async function loadedFieldOf(source, scale = 1) {
  const field = new DistanceField()
  await vi.waitUntil(() => (field.update(source, () => scale), field.drawing), 20_000)
  return field
}

const probe = new ShaderMaterial({
  vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
  fragmentShader: `${FIELD_GLSL}
    uniform vec4 area;
    void main() {
      uint bits = floatBitsToUint(rmFieldDistance(area.xy + floor(gl_FragCoord.xy) * area.zw));
      gl_FragColor = vec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
    }`,
  uniforms: { ...new DistanceField().uniforms, area: { value: new Vector4() } },
})

/** What a shader reads on a square grid of points, as [x, y, distance]. */
function sample(field, left, top, step = 0) {
  for (const name in field.uniforms) probe.uniforms[name].value = field.uniforms[name].value
  probe.uniforms.area.value.set(left, top, step, step)
  const distances = new Float32Array(draw(probe, { width: SIDE, height: SIDE }).pixels.buffer)
  return [...distances].map((distance, at) => [left + (at % SIDE) * step, top + Math.floor(at / SIDE) * step, distance])
}

const distanceAt = (field, x, y) => sample(field, x, y)[0][2]

function canvasOf({ width, height, paint }) {
  const canvas = new OffscreenCanvas(width, height)
  paint(canvas.getContext('2d', { willReadFrequently: true }))
  return canvas
}

test.each([1, 2, 3, 4])('a canvas gives distances to a fraction of a pixel, near and far (seed %i)', (seed) => {
  const { between } = dice(seed)
  const [x, y, radius] = [between(60, 140), between(50, 70), between(8, 45)]
  const field = fieldOf(canvasOf(exactDiscs(200, 120, [[x, y, radius]]).drawing))
  const errorAt = ([across, down, distance]) => {
    const exact = Math.hypot(across - x, down - y) - radius
    return exact < -3 ? 0 : Math.abs(distance - exact) - 0.002 * Math.abs(exact)
  }
  for (const step of [radius / 17, 11.3, 170.7]) {
    const errors = sample(field, x - (SIDE / 2) * step, y - (SIDE / 2) * step, step).map(errorAt)
    expect(Math.max(...errors)).toBeLessThan(0.2)
  }
  expect(distanceAt(field, x, y)).toBeLessThan(1 - radius)
  expect(distanceAt(field, x + 50_000, y) / 50_000).toBeCloseTo(1, 2)
})

test.each([0.25, 0.5, 1])('a ring %f px wide stays closed', (width) => {
  const paint = (context) => {
    context.lineWidth = width
    context.arc(50, 50, 40, 0, 7)
    context.stroke()
  }
  const field = fieldOf(canvasOf({ width: 100, height: 100, paint }))
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.13) {
    const around = sample(field, 49.5 + 40 * Math.cos(angle), 49.5 + 40 * Math.sin(angle), 1 / SIDE)
    expect(Math.min(...around.map((point) => point[2]))).toBeLessThan(0)
  }
})

test('a faint glow is no shape', () => {
  const paint = (context) => {
    context.fillStyle = '#0004'
    context.fillRect(10, 10, 40, 40)
  }
  expect(distanceAt(fieldOf({ width: 60, height: 60, paint }), 30, 30)).toBeGreaterThan(1000)
})

test.each([
  [
    'a file',
    '\uFEFF<?xml version="1.0"?>\n<!-- logo --><svg xmlns="http://www.w3.org/2000/svg" width="80" height="40">',
  ],
  ['markup from a page', '<svg viewBox="0 0 80 40">'],
  ['markup sized by its page', '<svg width="100%" height="2em" viewBox="0 0 80 40">'],
])('an SVG loads from %s', async (_, opening) => {
  const field = await loadedFieldOf({ svg: `${opening}<rect x="10" y="10" width="20" height="20"/></svg>` })
  expect(field.drawing).toMatchObject({ width: 80, height: 40 })
  expect(distanceAt(field, 70, 20)).toBeCloseTo(40, 0)
})

const SQUARE = '<rect x="10" y="10" width="20" height="20"/>'

test.each(
  Object.entries({
    'entities, as Illustrator writes': `<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY clear "fill:none">]>
      <svg xmlns="&ns;" viewBox="0 0 80 40"><rect style="&clear;" width="80" height="40"/>${SQUARE}</svg>`,
    'a prefix': `<s:svg xmlns:s="http://www.w3.org/2000/svg" viewBox="0 0 80 40">${SQUARE.replace('<', '<s:')}</s:svg>`,
    "a framework's attributes": `<a><svg viewBox="0 0 80 40" :class="a" @click="b" x-on:click=c>${SQUARE}</svg></a>`,
    "an editor's leftovers": `<svg viewBox="0 0 80 40"><a:view></a:view><!-- a -- b --><g a:label="b">${SQUARE}</g></svg>`,
    "its page's colours": `<svg viewBox="0 0 80 40" fill="none"><g fill="hsl(var(--brand))">${SQUARE}</g></svg>`,
    "its page's colours in a style": `<svg viewBox="0 0 80 40" fill="none"><g style="fill: var(--a)">${SQUARE}</g></svg>`,
  }),
)('an SVG keeps its shape with %s', async (_, svg) => {
  expect(distanceAt(await loadedFieldOf({ svg }), 70, 20)).toBeCloseTo(40, 0)
})

test.each([
  ['viewBox="0 0 0.8 0.4"', 0.8],
  ['viewBox="0 0 2.5 1.25"', 2.5],
  ['width="2.5" height="1.25"', 2.5],
])('an SVG of %s keeps its proportions', async (size, width) => {
  const field = await loadedFieldOf(
    { svg: `<svg ${size}><circle cx="${width / 4}" cy="${width / 4}" r="${width / 8}"/></svg>` },
    80 / width,
  )
  expect(field.drawing).toMatchObject({ width: expect.closeTo(width, 5), height: expect.closeTo(width / 2, 5) })
  expect(distanceAt(field, width, width / 4) / width).toBeCloseTo(0.625, 2)
  expect(distanceAt(field, width / 4, width) / width).toBeCloseTo(0.625, 2)
})

test('an image loads from a URL', async () => {
  const blob = await canvasOf(exactDiscs(60, 60, [[30, 30, 10]]).drawing).convertToBlob()
  expect(distanceAt(await loadedFieldOf({ url: URL.createObjectURL(blob) }), 55, 30)).toBeCloseTo(15, 0)
})

test('lines stack, whatever ends them, and other scripts have ink', () => {
  const sizeOf = (text) => fieldOf({ text, font: '40px sans-serif', lineHeight: 2, padding: 0 }).drawing
  expect(sizeOf('H\nH').height - sizeOf('H').height).toBe(80)
  expect(sizeOf('H\r\nH\r\n')).toMatchObject({ width: sizeOf('H').width, height: sizeOf('H\nH').height })
  expect(sizeOf('HH  \nHH').width).toBe(sizeOf('HH').width)
  const distances = sample(fieldOf({ text: 'ظل Ωж', font: '40px sans-serif', padding: 0 }), 0, 0, 2)
  expect(Math.min(...distances.map((point) => point[2]))).toBeLessThan(0)
})

test.each([
  ['4rem', () => 64],
  ['10vw', () => innerWidth / 10],
  ['clamp(1px, 3rem, 99px)/2', () => 48],
])('a font size of %s is what it is on the page', (size, pixels) => {
  const drawingAt = (each) => fieldOf({ text: 'Hi', font: `italic 700 ${each} serif` }).drawing
  const { width, height } = drawingAt(`${pixels()}px`)
  expect(drawingAt(size)).toMatchObject({ width, height })
  expect(width).toBeGreaterThan(2.5 * pixels())
})

test('text is made again when its font arrives', async () => {
  const source = { text: 'iiii', font: '40px Late, sans-serif', padding: 0 }
  const field = fieldOf(source)
  const before = field.drawing.width
  document.fonts.add(await new FontFace('Late', 'local("DejaVu Sans Mono"), local("Menlo"), local("Consolas")').load())
  field.update(source, () => 1)
  expect(field.drawing.width).toBeGreaterThan(1.5 * before)
})

test('the field is made again for another source or a larger size, and for nothing else', () => {
  const field = fieldOf({ text: 'a' })
  const isRemade = (source, scale) => {
    const before = field.uniforms.rmField.value
    field.update(source, () => scale)
    return field.uniforms.rmField.value !== before
  }
  expect([1, 1.05, 0.4, 1, 3].map((scale) => isRemade({ text: 'a' }, scale))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ])
  expect(isRemade({ text: 'b' }, 3)).toBe(true)
})
