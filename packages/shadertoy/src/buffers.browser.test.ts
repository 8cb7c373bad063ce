import { expect, onTestFinished, test, vi } from 'vitest'
import { levels, tab, toy } from '../../../tests/support/shadertoy.ts'
import { renderer } from '../../../tests/support/stage.ts'

const read = (index) => `texture(iChannel${index}, uv)`
const show = tab(`${read(0)} / 255.`)
const counter = () => toy({ bufferA: tab(`${read(0)} + 1.`), image: show })
const over = (material, times) => times.map((time) => levels(material, { time })[0])

test('feedback advances once for each time, and starts again at time 0', () => {
  expect(over(counter(), [0, 0, 1, 1, 1, 2, 0, 1])).toEqual([1, 1, 2, 2, 2, 3, 1, 2])
})

test.each([
  ['API', (id, channel) => ({ ctype: 'buffer', id: 257 + id, channel }), (id) => 257 + id],
  [
    'site',
    (id, channel) => ({ type: 'buffer', id: 'x', filepath: `/media/previz/buffer0${id}.png`, channel }),
    (id) => ['4dXGR8', 'XsXGR8'][id],
  ],
])(
  "an earlier buffer is read from this frame, and a later one from the last, in the %s's spelling",
  (_, input, output) => {
    const pass = (type, code, inputs, id) => ({ type, name: '', code, inputs, outputs: [{ id, channel: 0 }] })
    const renderpass = [
      pass('image', tab(`vec3(${read(0)}.r, ${read(3)}.r, 0) / 255., 1`), [input(1, 3), input(0, 0)], 37),
      pass('buffer', tab(`twice(${read(2)})`), [input(0, 2)], output(1)),
      pass('buffer', tab(`${read(0)} + 1.`), [input(1, 0)], output(0)),
      { type: 'common', code: 'vec4 twice(vec4 v) { return 2. * v; }' },
    ]
    const material = toy(JSON.stringify({ Shader: { info: {}, renderpass } }))
    expect([0, 1, 2].map((time) => levels(material, { time }).slice(0, 2))).toEqual([
      [1, 2],
      [3, 6],
      [7, 14],
    ])
  },
)

test('buffers hold full floats, with their sign and alpha', () => {
  const material = toy({
    bufferA: tab('1000001., -3, 0, 7'),
    image: tab(`(${read(0)}.rga - vec3(1e6, -5, 0)) / 255., 1`),
  })
  expect(levels(material)).toEqual([1, 2, 7, 255])
})

test('across a change of size, a picture is stretched and variables stay in their texels', () => {
  const material = toy({
    bufferA: tab(
      `iFrame > 0 ? texelFetch(iChannel0, ivec2(p), 0) : vec4(step(.5, uv), all(equal(ivec2(p), ivec2(5, 3))), 1)`,
    ),
    image: tab(`${read(0)}.rg, texelFetch(iChannel0, ivec2(5, 3), 0).b, 1`),
  })
  for (const [time, size] of [200, 90, 310, 128].entries()) {
    const at = (u, v) => levels(material, { time, width: size, height: size, x: u * size, y: v * size })
    expect([at(0.45, 0.55), at(0.55, 0.45)]).toEqual([
      [0, 255, 255, 255],
      [255, 0, 255, 255],
    ])
  }
})

test('a frame drawn again at another size or with other values does not advance', () => {
  const material = toy({ bufferA: tab(`${read(0)} + gain`), image: show }, { uniforms: { gain: 1 } })
  over(material, [1, 2, 3])
  expect(levels(material, { time: 3, width: 20, height: 20, x: 19, y: 19 })[0]).toBe(3)
  material.options = { uniforms: { gain: 10 } }
  expect(over(material, [3, 3, 4])).toEqual([12, 12, 22])
})

test('each reader of a buffer has its own filter and wrap', () => {
  const source = {
    bufferA: tab('p.x < 1., 0, 0, 1'),
    image: tab(
      'texture(iChannel0, vec2(.025, .5)).r, texture(iChannel0, vec2(1.0625, .5)).r, textureLod(iChannel0, uv, 9.).r, 1',
    ),
  }
  const material = toy(source, { channels: [{ src: 'bufferA', filter: 'nearest', wrap: 'clamp' }] })
  expect(levels(material)).toEqual([255, 0, 255, 255])
  material.options = { channels: [{ src: 'bufferA', filter: 'mipmap', wrap: 'repeat' }] }
  expect(levels(material).map((level) => Math.round(level / 25.5))).toEqual([7, 10, 1, 10])
})

test('the cube map gives back the direction that it was drawn for, and a still one is drawn once', () => {
  const material = toy(
    {
      cubeA:
        'void mainCubemap(out vec4 o, in vec2 p, in vec3 from, in vec3 ray) { o = vec4(ray + from, iResolution.x); }',
      image: `void mainImage(out vec4 o, in vec2 p) {
        vec3 ray = vec3(.3, -.5, .2);
        ray[int(p.x) / 2] = int(p.x) % 2 == 0 ? 1. : -1.;
        vec4 found = texture(iChannel0, ray);
        o = vec4(distance(found.xyz, normalize(ray)) < .005, found.w == 1024., iChannelResolution[0].y == 1024., iTime);
      }`,
    },
    { channels: ['cubeA'] },
  )
  levels(material)
  const draws = vi.spyOn(renderer.getContext(), 'drawElements')
  onTestFinished(() => draws.mockRestore())
  for (let x = 0; x < 6; x++) expect(levels(material, { x, time: x + 1 })).toEqual([255, 255, 255, 255])
  expect(draws).toHaveBeenCalledTimes(6)
})

test('editing the Image keeps the buffers, and a mistake keeps everything running', () => {
  const material = counter()
  const { source } = material
  over(material, [1, 2])
  material.source = { ...source, image: tab(`10. * ${read(0)} / 255.`) }
  expect(over(material, [3])).toEqual([30])
  material.source = { ...source, bufferA: `\n\n${tab('oops')}` }
  expect(over(material, [4, 5])).toEqual([40, 50])
  expect(material.errors).toMatchObject([{ source: 'Buffer A', line: 3 }])
  material.source = { ...source, bufferA: tab(`${read(0)} + 2.`) }
  expect(over(material, [6, 7])).toEqual([2, 4])
})

test('disposal frees everything, and the material can be drawn again', () => {
  const held = () => [renderer.info.memory.textures, renderer.info.programs.length]
  const before = held()
  const material = counter()
  for (const time of [1, 2, 3]) levels(material, { time, width: 8 + time })
  material.dispose()
  expect(held()).toEqual(before)
  expect(over(material, [4, 5])).toEqual([1, 2])
})

test('a restored context starts the buffers again from frame 0', async () => {
  const material = toy({ bufferA: tab(`iFrame == 0 ? vec4(100) : ${read(0)} + 1.`), image: show })
  expect(over(material, [1, 2])).toEqual([100, 101])
  const happens = (type) =>
    new Promise((resolve) => renderer.domElement.addEventListener(type, () => setTimeout(resolve)))
  const [lost, restored] = [happens('webglcontextlost'), happens('webglcontextrestored')]
  renderer.forceContextLoss()
  await lost
  renderer.forceContextRestore()
  await restored
  expect(over(material, [3, 4])).toEqual([100, 101])
})
