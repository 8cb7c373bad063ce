import { DataTexture, NearestFilter } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { levels, tab, toy } from '../../../tests/support/shadertoy.ts'
import { renderer } from '../../../tests/support/stage.ts'

/** A canvas with one pixel for each colour, in rows from the top. */
function picture(...rows) {
  const canvas = Object.assign(document.createElement('canvas'), { width: rows[0].length, height: rows.length })
  const painter = canvas.getContext('2d')
  rows.forEach((row, y) => row.forEach((color, x) => ((painter.fillStyle = color), painter.fillRect(x, y, 1, 1))))
  return canvas
}

const quarters = () => picture(['#f00', '#0f0'], ['#00f', '#808080'])
const lookup = (place) => tab(`texture(iChannel0, ${place})`)
const exported = (code, ...inputs) => ({
  renderpass: [{ type: 'image', code, inputs: inputs.map((input, channel) => ({ channel, ...input })) }],
})
const PATIENT = { timeout: 30_000 }

function warnings() {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  return warn.mock.calls
}

test.each([
  [{ filter: 'nearest', vflip: 'true' }, 'vec2(.45, .75)', [255, 0, 0]],
  [{ filter: 'nearest', vflip: 'false' }, 'vec2(.45, .75)', [0, 0, 255]],
  [{ filter: 'linear' }, 'vec2(.35, .75)', [204, 51, 0]],
  [{ filter: 'nearest', wrap: 'repeat' }, 'vec2(1.25, .75)', [255, 0, 0]],
  [{ filter: 'nearest', wrap: 'clamp' }, 'vec2(1.25, .75)', [0, 255, 0]],
  [{ filter: 'mipmap' }, '100. * uv', [96, 96, 96]],
  [{ filter: 'nearest', srgb: 'false' }, 'vec2(.75, .25)', [128, 128, 128]],
  [{ filter: 'nearest', srgb: 'true' }, 'vec2(.75, .25)', [55, 55, 55]],
])("an export's sampler %j", async (sampler, place, color) => {
  const source = exported(lookup(place), { ctype: 'texture', src: '/media/a/tiles.png', sampler })
  const material = toy(source, { media: { 'tiles.png': quarters().toDataURL() } })
  await expect
    .poll(() => levels(material), PATIENT)
    .toEqual([...color.map((level) => expect.closeTo(level, -0.4)), 255])
})

test("a user's texture is read as it is, and other settings leave it alone", () => {
  const texture = new DataTexture(new Uint8Array([255, 0, 0, 255, 0, 255, 0, 255]), 2, 1)
  const onDispose = vi.fn()
  texture.needsUpdate = true
  texture.addEventListener('dispose', onDispose)
  const code = tab(
    'texture(iChannel0, vec2(1.25)).g, texture(iChannel1, vec2(1.25)).r, iChannelResolution[1].x / 255., 1',
  )
  const material = toy(code, { channels: { iChannel0: texture, iChannel1: { src: texture, wrap: 'repeat' } } })
  expect(levels(material)).toEqual([255, 255, 2, 255])
  texture.image.data.fill(51)
  texture.needsUpdate = true
  expect(levels(material)).toEqual([51, 51, 2, 255])
  material.dispose()
  expect(onDispose).not.toHaveBeenCalled()
  expect(texture).toMatchObject({ magFilter: NearestFilter, wrapS: new DataTexture().wrapS })
})

test('a canvas is followed as it is drawn on and resized', () => {
  const canvas = picture(['#f00'])
  const material = toy(tab('texture(iCh0.sampler, uv).rg, iCh0.size.x / 255., 1'), { channels: [canvas] })
  expect(levels(material)).toEqual([255, 0, 1, 255])
  canvas.width = 3
  canvas.getContext('2d').drawImage(picture(['#0f0']), 0, 0, 3, 1)
  expect(levels(material)).toEqual([0, 255, 3, 255])
})

function imageOn(attributes) {
  const image = document.body.appendChild(Object.assign(new Image(), attributes))
  onTestFinished(() => image.remove())
  return image
}

test.each([
  ['larger than it is', (url) => ({ src: url, width: 64, height: 64 })],
  ['smaller than it is', (url) => ({ src: url, width: 1, height: 1 })],
  ['at twice the density', (url) => ({ srcset: `${url} 2x` })],
])('an image that the page shows %s is read whole, with every mipmap', async (_, attributesOf) => {
  const image = imageOn(attributesOf(quarters().toDataURL()))
  await image.decode()
  const material = toy(tab('texelFetch(iChannel0, ivec2(1), 0).g, textureLod(iChannel0, uv, 9.).gb, 1'), {
    channels: [image],
  })
  expect(levels(material)).toEqual([255, 96, 96, 255].map((level) => expect.closeTo(level, -0.4)))
})

test('an image that was still loading is followed to its next source', async () => {
  const image = imageOn({ src: picture(['#00f']).toDataURL() })
  const material = toy(lookup('uv'), { channels: [image] })
  levels(material)
  image.src = picture(['#ff0001']).toDataURL()
  await expect.poll(() => levels(material), PATIENT).toEqual([255, 0, 1, 255])
  image.src = picture(['#0f0', '#0f0']).toDataURL()
  await expect.poll(() => levels(material), PATIENT).toEqual([0, 255, 0, 255])
})

test('an element that WebGL may not read is reported once, and a stand-in is drawn', async () => {
  // An SVG blob with a foreignObject taints a canvas as an image from another origin does.
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><foreignObject width="9" height="9"/></svg>'
  const image = imageOn({ src: URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })) })
  await image.decode()
  const tainted = picture(['#000'])
  tainted.getContext('2d').drawImage(await createImageBitmap(image), 0, 0)
  const material = toy(lookup('uv'), { channels: [tainted] })
  for (const time of [0, 1]) expect(levels(material, { time })[0]).toBeGreaterThan(0)
  expect(material.errors.map(String)).toEqual([expect.stringMatching(/channels\[0\]: .*crossOrigin/)])
})

test('a video is followed as it plays', async () => {
  const canvas = picture(['#f00', '#f00'], ['#f00', '#f00'])
  const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() })
  const painter = canvas.getContext('2d')
  const timer = setInterval(() => painter.fillRect(0, 0, 2, 2), 20)
  onTestFinished(() => clearInterval(timer))
  await video.play()
  const material = toy(tab('step(.5, texture(iChannel0, uv).rg), iChannelTime[0] > 0., 1'), { channels: [video] })
  await expect.poll(() => levels(material), PATIENT).toEqual([255, 0, 255, 255])
  painter.fillStyle = '#0f0'
  await expect.poll(() => levels(material), PATIENT).toEqual([0, 255, 255, 255])

  const linear = toy(lookup('uv'), { channels: [{ src: video, srgb: true }] })
  painter.fillStyle = '#808080'
  await expect.poll(() => levels(linear)[0], PATIENT).toBeCloseTo(55, -0.8)
})

test('a video given by URL plays with the clock, and stops when the material is disposed of', async () => {
  const canvas = picture(['#00f', '#00f'], ['#00f', '#00f'])
  const recorder = new MediaRecorder(canvas.captureStream())
  const parts = []
  recorder.ondataavailable = ({ data }) => parts.push(data)
  recorder.start(20)
  await expect.poll(() => (canvas.getContext('2d').fillRect(0, 0, 2, 2), parts.length), PATIENT).toBeGreaterThan(4)
  await new Promise((resolve) => ((recorder.onstop = resolve), recorder.stop()))
  const play = vi.spyOn(HTMLMediaElement.prototype, 'play')
  onTestFinished(() => play.mockRestore())

  const source = exported(tab('step(.5, texture(iChannel0, uv))'), { ctype: 'video', src: '/media/a/clip.webm' })
  const material = toy(source, { media: { 'clip.webm': URL.createObjectURL(new Blob(parts)) } })
  await expect.poll(() => levels(material), PATIENT).toEqual([0, 0, 255, 255])
  expect(play).not.toHaveBeenCalled()
  levels(material, { time: 1 })
  const [video] = play.mock.contexts
  expect(video).toMatchObject({ paused: false, muted: true, loop: true })
  material.dispose()
  expect(video.paused).toBe(true)
})

test('six images make a cube map', async () => {
  const faces = [10, 20, 30, 40, 50, 60].map((red) => picture([`rgb(${red} 0 0)`]).toDataURL())
  const material = toy(lookup('mat3(1)[int(p.x) / 2 % 3] * (int(p.x) % 2 == 0 ? 1. : -1.)'), { channels: [faces] })
  for (let x = 0; x < 6; x++)
    await expect.poll(() => levels(material, { x }), PATIENT).toEqual([10 * (x + 1), 0, 0, 255])
})

test("a volume loads from the site's format", async () => {
  const file = new Blob(['BIN\n', new Uint32Array([1, 1, 2]), new Uint8Array([1, 0, 0, 0, 70, 90])])
  const source = exported(lookup('vec3(.75)'), {
    ctype: 'volume',
    src: '/media/a/fog.bin',
    sampler: { filter: 'nearest' },
  })
  const material = toy(source, { media: () => URL.createObjectURL(file) })
  await expect.poll(() => levels(material), PATIENT).toEqual([90, 0, 0, 255])
})

const volume = (...parts) => `${URL.createObjectURL(new Blob(['BIN\n', ...parts]))}#.bin`

test('a volume of floats is filtered on a device that filters only 16 bits', async () => {
  const has = renderer.extensions.has.bind(renderer.extensions)
  const lacks = vi.spyOn(renderer.extensions, 'has')
  lacks.mockImplementation((name) => name !== 'OES_texture_float_linear' && has(name))
  onTestFinished(() => lacks.mockRestore())
  const url = volume(new Uint32Array([1, 1, 2]), new Uint8Array([1, 0, 10, 0]), new Float32Array([0.2, 0.6]))
  const material = toy(tab('textureLod(iChannel0, vec3(.5), 0.)'), { channels: [url] })
  await expect.poll(() => levels(material), PATIENT).toEqual([102, 0, 0, 255])
})

test.each([
  ['not a whole volume', () => volume(new Uint32Array([9, 9, 9]), new Uint8Array([1, 0, 0, 0, 70]))],
  ['not a whole volume', () => volume()],
  ['1, 2 or 4 channels', () => volume(new Uint32Array([1, 1, 1]), new Uint8Array([3, 0, 0, 0, 1, 2, 3]))],
  ['squares of one size', () => Array(6).fill(picture(['red', 'red']).toDataURL())],
])('a file that loads but is wrong says why: %s', async (cause, channel) => {
  const material = toy(tab('1'), { channels: [channel()] })
  await expect.poll(() => (levels(material), material.errors.length), PATIENT).toBe(1)
  expect(material.errors[0].message).toContain(cause)
})

test('frame 0 waits for the images, so that a buffer can start from one', async () => {
  const source = {
    bufferA: tab('texture(iChannel1, uv) * float(iFrame == 0) + texture(iChannel0, uv)'),
    image: lookup('uv'),
  }
  const material = toy(source, { channels: { bufferA: ['bufferA', picture(['#0f0']).toDataURL()] } })
  for (const time of [1, 2, 3]) levels(material, { time })
  expect(material.drive(renderer)).toBeUndefined()
  await expect.poll(() => levels(material, { time: 4 }), PATIENT).toEqual([0, 255, 0, 255])
})

test('an image that fails is reported, and a stand-in is drawn', async () => {
  const material = toy(lookup('uv'), { channels: ['data:image/png,broken'] })
  await expect.poll(() => levels(material)[0], PATIENT).toBeGreaterThan(0)
  expect(material.errors.map(String)).toEqual([
    expect.stringContaining('channels[0]: could not load data:image/png,broken'),
  ])
})

test('media that are not mapped get stand-ins, and one warning names them all', () => {
  const warned = warnings()
  const code = tab(
    'step(.05, vec3(texture(iChannel0, uv).r * texture(iChannel3, uv).r, texture(iChannel1, vec3(1)).r, texture(iChannel2, vec3(.3)).r)), 1',
  )
  const source = exported(
    code,
    { ctype: 'texture', src: '/a/wood.jpg' },
    { ctype: 'cubemap', src: '/a/yard.jpg' },
    { ctype: 'volume', src: '/a/fog.bin' },
    { ctype: 'mic', src: '/presets/mic.png' },
  )
  source.renderpass.push({ type: 'sound', code: 'vec2 mainSound(int n, float t) { return vec2(0); }' })
  const material = toy(source)
  expect(levels(material)).toEqual([255, 255, 255, 255])
  material.options = { alpha: true }
  levels(material)
  expect(warned).toEqual([[expect.stringMatching(/wood\.jpg[^]*yard\.jpg[^]*fog\.bin[^]*mic[^]*Sound/)]])
})

test('the stand-in for colour noise repeats its red in its green, as 3D noise needs', () => {
  warnings()
  const red = (place) => `texelFetch(iChannel0, ${place} & 255, 0)`
  const code = tab(`${red('ivec2(p)')}.r, ${red('(ivec2(p) + ivec2(37, 17))')}.g, iChannelResolution[0].x == 256., 1`)
  const material = toy(exported(code, { ctype: 'texture', src: '/presets/tex16.png', sampler: { vflip: 'false' } }))
  const row = [0, 1, 2, 3, 4].map((x) => levels(material, { x }))
  expect(row).toEqual(row.map(([level]) => [level, level, 255, 255]))
  expect(new Set(row.map(([level]) => level)).size).toBeGreaterThan(3)
})

test('pasted code may read a channel that nothing describes as flat or as a cube map', () => {
  const warned = warnings()
  const material = toy(
    tab('step(.05, texture(iChannel0, uv).r), step(.05, textureLod(iChannel1, normalize(vec3(uv, 1)), 0.).r), 0, 1'),
  )
  expect(levels(material)).toEqual([255, 255, 0, 255])
  expect(warned).toEqual([[expect.stringMatching(/iChannel0 of Image[^]*iChannel1 of Image/)]])
})
