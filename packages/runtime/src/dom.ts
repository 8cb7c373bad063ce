// The entry `raymarch-kit/dom`.
import { unexpected } from '@raymarch-kit/scene'
import { type CanvasHandle, type CanvasProps, type PosterSource, sortProps } from './options.ts'
import { COVER, DARK_THEME, POSTER_STYLE, posterUrls } from './shell/container.ts'
import { Shell } from './shell/Shell.ts'

export type { ColorValue, Frame, Live, Scene, SceneNode } from '@raymarch-kit/scene'

type Styles = Readonly<Record<string, string | number | undefined>>

/** Other props go to the container, spelt as React spells them. */
export interface MountProps extends CanvasProps {
  /** Shown where nothing can be drawn. */
  fallback?: Node
  id?: string
  className?: string
  role?: string
  title?: string
  style?: Styles
  [attribute: `${'aria' | 'data'}-${string}`]: string | number | boolean | undefined
  [handler: `on${Capitalize<string>}`]: ((event: never) => void) | undefined
}

export interface MountedCanvas extends CanvasHandle {
  /** Changes these props, and keeps the others. */
  update: (props: MountProps) => void
  /** Removes the canvas, and frees what it made. */
  dispose: () => void
}

function setStyles({ style }: HTMLElement, styles: Styles, before: Styles = {}): void {
  for (const name in { ...before, ...styles }) {
    const property = name.startsWith('--') ? name : name.replace(/[A-Z]/g, '-$&').toLowerCase()
    const value = styles[name] ?? ''
    style.removeProperty(property)
    style.setProperty(property, String(value))
    // A number is a length in pixels wherever it can't stand alone.
    if (typeof value === 'number' && !style.getPropertyValue(property)) style.setProperty(property, `${value}px`)
  }
}

function setAttributes(
  element: HTMLElement,
  attributes: Record<string, unknown>,
  before: Record<string, unknown>,
): void {
  for (const name in { ...before, ...attributes }) {
    const value = attributes[name]
    const attribute = name === 'className' ? 'class' : name
    if (name === 'style') setStyles(element, (value ?? {}) as Styles, before.style as Styles)
    // As a property, so that text can never become a handler's code.
    else if (/^on/i.test(name)) Object.assign(element, { [name.toLowerCase()]: value })
    else if (value === undefined || value === null) element.removeAttribute(attribute)
    else element.setAttribute(attribute, value as string)
  }
}

function createPoster(page: Document, poster: PosterSource): HTMLElement {
  const { light, dark } = posterUrls(poster)
  const picture = page.createElement('picture')
  if (dark) picture.append(Object.assign(page.createElement('source'), { media: DARK_THEME, srcset: dark }))
  const image = picture.appendChild(page.createElement('img'))
  setStyles(Object.assign(image, { src: light, alt: '', draggable: false }), POSTER_STYLE)
  return picture
}

/** Fills `parent` with a `scene` or a `material`, as `<RaymarchCanvas>` does, and needs no React. */
export function mountCanvas(parent: Element | ShadowRoot, props: MountProps): MountedCanvas {
  if (!parent?.ownerDocument) throw unexpected('parent', 'an element', parent)
  const page = parent.ownerDocument
  const element = parent.appendChild(page.createElement('div'))
  const fallbackBox = page.createElement('div')
  setStyles(fallbackBox, COVER)
  const shell = new Shell(element, (phase) => (phase === 'failed' ? element.append(fallbackBox) : fallbackBox.remove()))
  let current: MountProps = {}
  let attributes: Record<string, unknown> = {}
  let picture: HTMLElement | undefined

  function update(changes: MountProps): void {
    const before = current
    const { poster, fallback, ...others } = (current = { ...before, ...changes })
    const sorted = sortProps(others)
    setAttributes(element, sorted.attributes, attributes)
    attributes = sorted.attributes
    if (poster !== before.poster) {
      picture?.remove()
      if (poster) element.prepend((picture = createPoster(page, poster)))
    }
    if (fallback !== before.fallback) fallbackBox.replaceChildren(fallback ?? '')
    shell.update(sorted.options)
  }

  update(props)
  return {
    element,
    get canvas() {
      return shell.canvas
    },
    toBlob: (type, quality) => shell.toBlob(type, quality),
    update,
    dispose() {
      shell.dispose()
      element.remove()
    },
  }
}
