// The page that an example of the docs runs in.
import robotoUrl from '@fontsource-variable/roboto-flex/files/roboto-flex-latin-wght-normal.woff2?url'
import { type ComponentType, createElement } from 'react'
import { createRoot } from 'react-dom/client'

const STYLE = `
  body { font: 20px Roboto; color: #17151f }
  h1 { font-weight: 800; line-height: 1.05; letter-spacing: -0.025em }
  a { color: inherit }`

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame)

/** A canvas starts small, and grows to the device's resolution. */
function isSharp(container: HTMLElement): boolean {
  const canvas = container.querySelector('canvas')
  if (!canvas || container.querySelector('[data-state]:not([data-state=ready])')) return false
  return canvas.width >= Math.floor(canvas.clientWidth * devicePixelRatio)
}

/** Renders the one component that the module at `path` exports. */
export async function show(path: string): Promise<void> {
  const errors: unknown[] = []
  console.error = (...parts) => errors.push(...parts)
  addEventListener('error', ({ message }) => errors.push(message))

  document.fonts.add(await new FontFace('Roboto', `url(${robotoUrl})`, { weight: '100 1000' }).load())
  document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }))
  const container = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'example' }))
  const [Example] = Object.values<ComponentType>(await import(/* @vite-ignore */ path))
  createRoot(container).render(createElement(Example))

  while (errors.length === 0 && !isSharp(container)) await nextFrame()
  await Promise.all(document.getAnimations().map(({ finished }) => finished))
  if (errors.length > 0) throw new Error(`${path}: ${errors.join(' ')}`)
}
