// The main thread's time for a frame: everything that the canvas does in its animation frame callback.
import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { Plane, RaymarchCanvas, Sphere, Union } from 'raymarch-kit'
import { orbit } from 'raymarch-kit/presets'
import { Mesh, OrthographicCamera, PlaneGeometry, ShaderMaterial, WebGLRenderer } from 'three'
import type { Suite } from '../suite.ts'
import { median, timeFrames } from '../timing.ts'

// Small, so that a software renderer leaves a core to the main thread.
const [WIDTH, HEIGHT] = [96, 54]
const WARM_UP_FRAMES = 120
const TIMED_FRAMES = 240

const blobs = Array.from({ length: 16 }, (_, index) => (
  <Sphere key={index} radius={0.3} position={({ time }) => [Math.cos(time + index), 1, Math.sin(time + 2 * index)]} />
))

/** The least that any moving three.js background does, to tell the kit's share from the machine's. */
function BareQuad(): ReactNode {
  const start = (host: HTMLElement): (() => void) => {
    const renderer = new WebGLRenderer({ depth: false })
    const uTime = { value: 0 }
    const fragmentShader = 'uniform float uTime; void main() { gl_FragColor = vec4(fract(uTime)); }'
    const quad = new Mesh(new PlaneGeometry(2, 2), new ShaderMaterial({ uniforms: { uTime }, fragmentShader }))
    const lens = new OrthographicCamera(-1, 1, 1, -1, -1, 1)
    renderer.setSize(WIDTH, HEIGHT)
    host.append(renderer.domElement)
    renderer.setAnimationLoop((now) => {
      uTime.value = now / 1000
      renderer.render(quad, lens)
    })
    return () => renderer.dispose()
  }
  return <div data-state="ready" ref={(host) => start(host!)} />
}

const CASES: Record<string, () => ReactNode> = {
  'a bare three.js quad': () => <BareQuad />,
  orbit: () => <RaymarchCanvas background scene={orbit()} />,
  '16 moving spheres in JSX': () => (
    <RaymarchCanvas background>
      <Union blend={0.3}>{blobs}</Union>
      <Plane />
    </RaymarchCanvas>
  ),
}

export const suite: Suite = {
  title: 'Main-thread time per frame',
  cases: Object.keys(CASES),
  async run(name) {
    const host = document.body.appendChild(document.createElement('div'))
    host.style.cssText = `position:relative;width:${WIDTH}px;height:${HEIGHT}px`
    const root = createRoot(host)
    root.render(CASES[name]())
    const times = (await timeFrames(WARM_UP_FRAMES + TIMED_FRAMES)).slice(WARM_UP_FRAMES).sort((a, b) => a - b)
    if (!host.querySelector('[data-state=ready]')) throw new Error(`"${name}" drew nothing`)
    root.unmount()
    return {
      'median, ms': median(times).toFixed(3),
      '95th percentile, ms': times[Math.floor(0.95 * times.length)].toFixed(3),
    }
  },
}
