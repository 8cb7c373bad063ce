import { useFrame } from '@react-three/fiber'
import { ALL_FORMATS, BlobSource, CanvasSink, Input } from 'mediabunny'
import { createRef, useRef } from 'react'
import { Camera, RaymarchCanvas, Sky, Sphere } from 'raymarch-kit'
import { renderVideo } from 'raymarch-kit/export'
import { expect, onTestFinished, test, vi } from 'vitest'
import { mount, painted, until } from '../support/page.tsx'

function pixelsOf(source, width, height) {
  const pen = new OffscreenCanvas(width, height).getContext('2d')
  pen.drawImage(source, 0, 0)
  return pen.getImageData(0, 0, width, height).data
}

async function decodeVideo(file, alpha = false) {
  const input = new Input({ source: new BlobSource(file), formats: ALL_FORMATS })
  const track = await input.getPrimaryVideoTrack()
  const frames = []
  for await (const { canvas, timestamp } of new CanvasSink(track, { alpha }).canvases())
    frames.push({ timestamp, pixels: pixelsOf(canvas, canvas.width, canvas.height) })
  const [seconds, { mimeType }] = [await input.computeDuration(), await input.getFormat()]
  input.dispose()
  return { frames, seconds, mimeType }
}

/** The first frame, as a `<video>` plays it. */
async function play(file) {
  const video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(file), muted: true })
  await new Promise((resolve) => video.requestVideoFrameCallback(resolve))
  URL.revokeObjectURL(video.src)
  return { seconds: video.duration, pixels: pixelsOf(video, video.videoWidth, video.videoHeight) }
}

/** How far across a frame its bright part lies, from −1 to 1. */
function placeOf({ pixels }, width) {
  const sum = [0, 0]
  for (let at = 0; at < pixels.length / 4; at++) {
    const weight = Math.min(Math.max((pixels[4 * at] * pixels[4 * at + 3]) / 255 - 20, 0), 100)
    sum[0] += weight * ((at % width) + 0.5)
    sum[1] += weight
  }
  return (2 * sum[0]) / sum[1] / width - 1
}

/** Its view is two units high at the origin. */
const CAMERA = { position: [0, 0, 1 / Math.tan(Math.PI / 36)], target: [0, 0, 0], fov: 10 }
const ballAt = (x, fields) => ({
  camera: CAMERA,
  sky: { transparent: true, ambient: [1, 1, 1] },
  lights: [],
  shapes: [{ type: 'sphere', radius: 0.2, color: 'white', position: [x, 0, 0] }],
  ...fields,
})
const SMALL = { width: 64, height: 64, refine: false, background: 'black' }

test.for(['video/mp4', 'video/webm'])('%s has every frame at its time, in the right colours', async (type) => {
  // The left half counts frames, and the right is a colour that a wrong matrix or range would shift.
  const material = painted('vec4(gl_FragCoord.x < 32.0 ? vec3(uTime - 5.0) : vec3(0.8, 0.2, 0.4), 1.0)')
  const file = await renderVideo(material, { width: 64, height: 32, fps: 12, seconds: 1, time: 5, type })
  const { frames, seconds, mimeType } = await decodeVideo(file)
  expect([file.type, mimeType, frames.length]).toEqual([type, type, 12])
  expect(seconds).toBeCloseTo(1, 2)
  frames.forEach(({ timestamp, pixels }, index) => {
    expect(timestamp).toBeCloseTo(index / 12, 2)
    expect(Math.abs(pixels[4 * (16 * 64 + 8)] - (255 * index) / 12)).toBeLessThan(3)
  })
  const played = await play(file)
  expect(played.seconds).toBeCloseTo(1, 2)
  for (const { pixels } of [played, frames[11]]) {
    const errors = [204, 51, 102].map((level, channel) => Math.abs(pixels[4 * (16 * 64 + 56) + channel] - level))
    expect(Math.max(...errors)).toBeLessThan(4)
  }
})

test('a video lasts one `loop`, and a WebM can keep its transparency', async () => {
  const scene = ballAt({ motion: 'wave', from: -0.5, to: 0.5, period: 0.45 }, { loop: 0.42 })
  const file = await renderVideo(scene, { ...SMALL, fps: 10, type: 'webm', background: 'transparent', refine: true })
  const { frames } = await decodeVideo(file, true)
  expect(frames.map((frame) => placeOf(frame, 64))).toEqual([-0.5, 0, 0.5, 0].map((x) => expect.closeTo(x, 1)))
  const alphas = [4 * (32 * 64 + 16) + 3, 3].map((at) => frames[0].pixels[at])
  expect([alphas[0] > 250, alphas[1] < 5]).toEqual([true, true])
})

test('a spring moves as it would in real time, however long frames take', async () => {
  const scene = ballAt({ motion: 'spring', to: ({ scroll }) => scroll, stiffness: 100, damping: 20 })
  const file = await renderVideo(scene, { ...SMALL, fps: 20, seconds: 0.5, scroll: (time) => (time > 0 ? 0.7 : 0) })
  const places = (await decodeVideo(file)).frames.map((frame) => placeOf(frame, 64))
  // It is critically damped. Its target moved at some time during the first step.
  const exact = (seconds) => (seconds > 0 ? 0.7 * (1 - (1 + 10 * seconds) * Math.exp(-10 * seconds)) : 0)
  places.forEach((place, index) => {
    expect(place).toBeGreaterThan(exact((index - 1) / 20) - 0.02)
    expect(place).toBeLessThan(exact(index / 20) + 0.02)
  })
  expect(places).toHaveLength(10)
})

test('anchors stay where they were while the page moves on, and `scroll` drives each section', async () => {
  const { host } = mount(<p className="card" style={{ margin: 0, width: 32, height: 64 }} />, 'width:64px;height:64px')
  const slide = {
    motion: 'keys',
    over: { scroll: '.card' },
    keys: [
      [0, 0],
      [1, 1],
    ],
  }
  const scene = ballAt(0, {
    shapes: [{ type: 'sphere', radius: 0.2, color: 'white', anchor: '.card', position: [slide, 0, 0] }],
  })
  const scroll = (time, section) => (section === '.card' ? time : 0)
  const onProgress = (done) => done > 0 && (host.firstChild.style.marginLeft = '20px')
  const file = await renderVideo(scene, { ...SMALL, element: host, fps: 2, seconds: 1.5, scroll, onProgress })
  const { frames } = await decodeVideo(file)
  expect(frames.map((frame) => placeOf(frame, 64))).toEqual([-0.5, 0, 0.5].map((x) => expect.closeTo(x, 1)))
})

test("a canvas's `useFrame` is stepped once a frame, and the canvas plays on afterwards", async () => {
  const times = []
  function Sliding() {
    const group = useRef(null)
    useFrame(({ clock }) => {
      times.push(clock.elapsedTime)
      group.current.position.setX(clock.elapsedTime % 100)
    })
    return (
      <group ref={group}>
        <Sphere radius={0.2} color="white" />
      </group>
    )
  }
  const ref = createRef()
  mount(
    <RaymarchCanvas ref={ref}>
      <Camera {...CAMERA} />
      <Sky transparent ambient={[1, 1, 1]} />
      <Sliding />
    </RaymarchCanvas>,
  )
  const { frames } = await decodeVideo(await renderVideo(ref.current, { ...SMALL, time: 100, fps: 4, seconds: 1 }))
  expect(frames.map((frame) => placeOf(frame, 64))).toEqual([0, 0.25, 0.5, 0.75].map((x) => expect.closeTo(x, 1)))
  const first = times.indexOf(100)
  expect(times.slice(first, first + 4)).toEqual([100, 100.25, 100.5, 100.75])
  await until(() => expect(times.at(-1)).toBeLessThan(100))
})

test('frames never pile up, and cancelling closes the encoder', async () => {
  const encode = vi.spyOn(VideoEncoder.prototype, 'encode')
  onTestFinished(() => encode.mockRestore())
  const control = new AbortController()
  let mostHeld = 0
  const onProgress = (done) => {
    // A frame that has been closed has no size.
    const open = encode.mock.calls.filter(([frame]) => frame.codedWidth > 0).length
    mostHeld = Math.max(mostHeld, open + (encode.mock.contexts[0]?.encodeQueueSize ?? 0))
    if (done > 0.01) control.abort()
  }
  const video = renderVideo(painted('vec4(uTime)'), { ...SMALL, seconds: 100, signal: control.signal, onProgress })
  await expect(video).rejects.toMatchObject({ name: 'AbortError' })
  expect(encode.mock.calls.length).toBeGreaterThan(25)
  expect(mostHeld).toBeLessThanOrEqual(4)
  expect(encode.mock.contexts[0].state).toBe('closed')
})

test('it says what is missing: a length, an even side, or a codec', async () => {
  await expect(renderVideo(ballAt(0))).rejects.toThrow('seconds: expected the length of the video')
  await expect(renderVideo(ballAt(0), { seconds: 1, width: 65 })).rejects.toThrow('width: expected an even number')
  await expect(renderVideo(ballAt(0), { seconds: 1, fps: 0 })).rejects.toThrow('fps: expected a number above 0')
  vi.stubGlobal('VideoEncoder', undefined)
  onTestFinished(() => void vi.unstubAllGlobals())
  await expect(renderVideo(ballAt(0), { seconds: 1, width: 66, height: 22 })).rejects.toThrow(
    'This browser has no codec for video/mp4 at 66 × 22 pixels. It has no WebCodecs',
  )
})
