import { expect, onTestFinished, test, vi } from 'vitest'
import { levels, tab, toy } from '../../../tests/support/shadertoy.ts'
import { draw, pixelAt, renderer } from '../../../tests/support/stage.ts'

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

test.each([
  ['texelFetch(iChannel0, ivec2(p), 0)'],
  ['texelFetch(iChannel0, ivec2(gl_FragCoord), 0)'],
  ['texture(iChannel0, uv)'],
])('across a change of size, each texel stays where it is, under %s', (lookup) => {
  const material = toy(
    { bufferA: tab(`iFrame > 0 ? ${lookup} : vec4(floor(p), 0, 0)`), image: tab(`${lookup} / 255.`) },
    { channels: { bufferA: [{ src: 'bufferA', filter: 'nearest' }] } },
  )
  let kept = 60
  for (const [time, size] of [60, 90, 45, 70].entries()) {
    kept = Math.min(kept, size)
    const picture = draw(material, { time, width: size, height: size })
    const places = Array.from({ length: size * size }, (_, at) => [at % size, Math.floor(at / size)])
    expect(places.map(([x, y]) => pixelAt(picture, x, y).slice(0, 2))).toEqual(
      places.map((place) => place.map((part) => Math.min(part, kept - 1))),
    )
  }
})

test('feedback is known from the first drive, before anything is drawn', () => {
  const afterDrive = (material) => (material.drive(renderer), material.hasFeedback)
  const material = counter()
  expect(afterDrive(material)).toBe(true)
  expect(afterDrive(toy(`uniform sampler2D backbuffer;${tab('texture(backbuffer, uv)')}`))).toBe(true)
  expect(afterDrive(toy({ bufferA: tab(read(1)), bufferB: tab('iTime'), image: show }))).toBe(true)
  expect(afterDrive(toy({ bufferA: tab('iTime'), bufferB: tab(read(0)), image: show }))).toBe(false)
  material.source = tab('iTime')
  levels(material)
  expect(material.hasFeedback).toBe(false)
})

test('one buffer on two channels of a pass has the settings of each, on every frame', () => {
  const place = 'vec2(1.125, .5)'
  const material = toy(
    {
      bufferA: tab('p.x < 1. ? iTime : p.x > 7. ? .2 : 0.'),
      image: tab(`texture(iChannel0, ${place}).r, texture(iChannel1, ${place}).r, textureLod(iChannel2, uv, 9.).r, 1`),
    },
    {
      channels: [
        { src: 'bufferA', filter: 'nearest' },
        { src: 'bufferA', wrap: 'repeat' },
        { src: 'bufferA', filter: 'mipmap' },
      ],
    },
  )
  expect(levels(material, { time: 0.8 })).toEqual([51, 102, 32, 255])
  expect(levels(material, { time: 0.4 })).toEqual([51, 51, 19, 255])
})

test('the cube map on two channels has the settings of each', () => {
  const material = toy(
    {
      cubeA: 'void mainCubemap(out vec4 o, vec2 p, vec3 from, vec3 ray) { o = vec4(ray.y > .5 && p.x < 256.); }',
      image: tab('textureLod(iChannel1, vec3(-.7, 1, 0), 9.).r, textureLod(iChannel0, vec3(0, 1, 0), 9.).r > .1, 0, 1'),
    },
    { channels: [{ src: 'cubeA', filter: 'mipmap' }, 'cubeA'] },
  )
  expect(levels(material)).toEqual([255, 255, 0, 255])
})

test.each([
  ['directly', '', 'texelFetch(iChannel0, ivec2(p), 0)'],
  ['through a macro', '#define LOAD(p) texelFetch(iChannel0, ivec2(p), 0)', 'LOAD(p)'],
  [
    'through a function',
    'vec4 load(sampler2D from, vec2 p) { return texelFetch(from, ivec2(p), 0); }',
    'load(iChannel0, p)',
  ],
])('on a phone, a buffer that is fetched %s keeps 32 bits, though another pass filters it', (_, common, load) => {
  const has = renderer.extensions.has.bind(renderer.extensions)
  const lacks = vi.spyOn(renderer.extensions, 'has')
  lacks.mockImplementation((name) => name !== 'OES_texture_float_linear' && has(name))
  onTestFinished(() => lacks.mockRestore())
  const material = toy({
    common,
    bufferA: tab(`iFrame == 0 ? 5000. : ${load}.r + 1., p.x < 1., 0, 0`),
    bufferB: tab(`${load}.r - 5000.`),
    image: tab(`${read(1)}.r / 255., texture(iChannel0, vec2(.0875, .5)).g, 0, 1`),
  })
  expect([1, 2, 3].map((time) => levels(material, { time }).slice(0, 2))).toEqual([0, 1, 2].map((n) => [n, 204]))
})

test('a channel that is filtered through a function keeps its filter', () => {
  const material = toy({
    common: 'vec4 look(sampler2D from, vec2 place) { return texture(from, place); }',
    bufferA: tab('p.x < 1.'),
    image: tab('look(iChannel0, vec2(.0875, .5))'),
  })
  expect(levels(material)[0]).toBe(204)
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

test('disposal frees every kind of channel, and shaders that are on their way, and the picture comes back', async () => {
  const gl = renderer.getContext()
  const alive = new Set()
  for (const kind of ['Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'Buffer', 'VertexArray']) {
    const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)]
    const spies = [
      vi.spyOn(gl, `create${kind}`).mockImplementation(() => [...alive.add(create())].at(-1)),
      vi.spyOn(gl, `delete${kind}`).mockImplementation((made) => (alive.delete(made), remove(made))),
    ]
    onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 })
  Object.assign(canvas.getContext('2d'), { fillStyle: '#336699' }).fillRect(0, 0, 1, 1)
  const source = {
    bufferA: tab(`${read(0)}.r, ${read(1)}.g, ${read(2)}.r, 1`),
    image: tab(`${read(0)}.r, ${read(1)}.g, ${read(0)}.b + ${read(2)}.b, 1`),
  }
  const image = ['bufferA', { src: 'bufferA', filter: 'mipmap' }, canvas]
  const material = toy(source, { channels: { bufferA: [canvas, canvas.toDataURL(), 'keyboard'], image } })
  await expect.poll(() => levels(material), { timeout: 30_000 }).toEqual([51, 102, 153, 255])
  for (const width of [9, 10]) {
    expect(levels(material, { width })).toEqual([51, 102, 153, 255])
    expect(alive.size).toBeGreaterThan(9)
    material.source = { ...source, image: `${source.image} const int width = ${width};` }
    material.drive(renderer)
    material.dispose()
    await expect.poll(() => [...alive].map(String), { timeout: 30_000 }).toEqual([])
  }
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
