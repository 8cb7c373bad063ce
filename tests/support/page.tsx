// Mounting React in browser tests, and seeing what a canvas shows and what it asks of WebGL.
import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { ShaderMaterial } from 'three'
import { onTestFinished, vi } from 'vitest'
import { page } from 'vitest/browser'
import type { Picture } from './stage.ts'

export interface Mounted {
  host: HTMLElement
  render: (children: ReactNode) => void
  unmount: () => void
}

/** Renders into a box at the top left of the page, until the test ends. */
export function mount(children: ReactNode, style = 'width:64px;height:32px'): Mounted {
  document.body.style.margin = '0'
  const host = document.body.appendChild(document.createElement('div'))
  host.style.cssText = style
  const root = createRoot(host)
  const render = (next: ReactNode): void => flushSync(() => root.render(next))
  const unmount = (): void => {
    root.unmount()
    host.remove()
  }
  onTestFinished(unmount)
  render(children)
  return { host, render, unmount }
}

export async function frames(count = 1): Promise<void> {
  for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame)
}

export function until<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 20_000, interval: 10 })
}

/** Waits until the canvas in `host` has drawn and faded in. */
export async function shown(host: Element): Promise<void> {
  await until(() => {
    if (!host.querySelector('[data-state=ready]')) throw new Error(`No picture yet: ${host.textContent}`)
  })
  for (const fade of host.getAnimations({ subtree: true })) fade.finish()
}

/** What the browser paints for an element. Rows run from the bottom, as in WebGL. */
export async function screenshot(element: Element): Promise<Picture> {
  const png = await page.screenshot({ element, save: false })
  return decode(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]))
}

export async function decode(image: Blob): Promise<Picture> {
  const bitmap = await createImageBitmap(image, { imageOrientation: 'flipY' })
  const { width, height } = bitmap
  const painter = new OffscreenCanvas(width, height).getContext('2d')!
  painter.drawImage(bitmap, 0, 0)
  return { width, height, pixels: new Uint8Array(painter.getImageData(0, 0, width, height).data) }
}

/** Counts calls of a WebGL method, in every context, from now until the test ends. */
export function countCalls(
  method: 'drawElements' | 'linkProgram' | `${'create' | 'delete'}${'Program' | 'Buffer' | 'VertexArray' | 'Texture'}`,
): () => number {
  const spy = vi.spyOn(WebGL2RenderingContext.prototype, method)
  onTestFinished(() => spy.mockRestore())
  return () => spy.mock.calls.length
}

/** Waits until nothing but this function asks the window for frames. */
export async function asleep(): Promise<void> {
  const requests = vi.spyOn(window, 'requestAnimationFrame')
  try {
    await until(async () => {
      requests.mockClear()
      await frames(6)
      if (requests.mock.calls.length > 6) throw new Error('Frames are still being asked for')
    })
  } finally {
    requests.mockRestore()
  }
}

/** Adds a style sheet to the page until the test ends. */
export function addCss(css: string): void {
  const style = Object.assign(document.head.appendChild(document.createElement('style')), { textContent: css })
  onTestFinished(() => style.remove())
}

/** Has the browser claim to compile in the background, for as long as `isCompiling` of the result is set. */
export function fakeParallelCompile(): { isCompiling: boolean; blockingCalls: number } {
  const COMPLETION_STATUS_KHR = 0x91b1
  const gl = WebGL2RenderingContext.prototype
  const [getExtension, getProgramParameter, deleteProgram] = (
    ['getExtension', 'getProgramParameter', 'deleteProgram'] as const
  ).map((name) => gl[name] as (...parts: unknown[]) => never)
  const state = { isCompiling: false, blockingCalls: 0 }
  const finished = new WeakSet<WebGLProgram>()
  const waitFor = (program: WebGLProgram): void => {
    if (state.isCompiling && !finished.has(program)) state.blockingCalls++
  }
  vi.spyOn(gl, 'getExtension').mockImplementation(function (this: unknown, name: string) {
    return (name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name)) as never
  })
  vi.spyOn(gl, 'getProgramParameter').mockImplementation(function (this: unknown, program, name) {
    if (!state.isCompiling) finished.add(program)
    if (name === COMPLETION_STATUS_KHR) return finished.has(program)
    waitFor(program)
    return getProgramParameter.call(this, program, name)
  })
  vi.spyOn(gl, 'deleteProgram').mockImplementation(function (this: unknown, program) {
    waitFor(program!)
    deleteProgram.call(this, program)
  })
  onTestFinished(() => void vi.restoreAllMocks())
  return state
}

/** A user's own material, whose colour is that GLSL expression. */
export function painted(color: string, uniforms: ShaderMaterial['uniforms'] = {}, declarations = ''): ShaderMaterial {
  const driver = 'uniform float uTime, uScroll; uniform vec2 uResolution, uMouse;'
  return new ShaderMaterial({
    uniforms,
    fragmentShader: `${driver} ${declarations}\nvoid main() {\n  gl_FragColor = ${color};\n}`,
  })
}
