// A panel's values live in the fragment of the story's URL, as in `#blend=0.42&fog=0.007`.

export const isInStorybook = (): boolean => window.frameElement?.id === 'storybook-preview-iframe'

/** The window whose address the reader sees: Storybook's own, or this one where a story stands alone. */
const addressed = (): Window => (isInStorybook() ? window.parent : window)

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** JSON without the noise that a slider's sums leave, as in 0.42000000000000004. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => (typeof part === 'number' ? Number(part.toFixed(12)) : part))
}

/** Leaves out what isn't JSON, as in a link that was cut short. */
export function readValues(): Map<string, unknown> {
  const entries = [...new URLSearchParams(addressed().location.hash.slice(1))]
  return new Map(entries.map(([path, text]) => [path, parse(text)] as const).filter(([, value]) => value !== undefined))
}

/** Calls back when the reader pastes an address, or goes back to one, that differs only in its values. */
export function onValuesPasted(listener: () => void): () => void {
  const view = addressed()
  view.addEventListener('hashchange', listener)
  return () => view.removeEventListener('hashchange', listener)
}

export function writeValues(values: Map<string, unknown>): void {
  const { history, location } = addressed()
  const url = new URL(location.href)
  url.hash = new URLSearchParams([...values].map(([path, value]) => [path, toJson(value)])).toString()
  history.replaceState(history.state, '', url)
}

/** The address of another story, shown as this one is: inside Storybook, or alone. */
export function storyHref(id: string): string {
  return new URL(isInStorybook() ? `?path=/story/${id}` : `?id=${id}`, addressed().location.href).href
}

/** HTML that shows this story on another page, with the panel's present values. */
export function embedCode(title: string): string {
  const url = new URL(location.pathname, location.href)
  url.searchParams.set('id', new URLSearchParams(location.search).get('id') ?? '')
  url.hash = addressed().location.hash
  const attributes = { src: url.href, title, width: '100%', height: '720', allow: 'clipboard-write' }
  return Object.assign(document.createElement('iframe'), attributes).outerHTML
}
