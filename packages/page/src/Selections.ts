import { isDevelopment, unexpected } from '@raymarch-kit/scene'

/** Finds elements by selector, near one element: in its shadow root, and then in its document. */
export class Selections {
  readonly #near: Element
  readonly #found = new Map<string, Element>()
  readonly #warned = new Set<string>()

  constructor(near: Element) {
    this.#near = near
  }

  /** A search reads the whole page, so an element is kept while it matches. `path` names the field that asks. */
  find(selector: string, path: string): Element | undefined {
    const known = this.#found.get(selector)
    if (known?.isConnected && known.matches(selector)) return known
    const element = this.#search(selector, path)
    if (element) this.#found.set(selector, element)
    else if (isDevelopment() && !this.#warned.has(selector)) {
      this.#warned.add(selector)
      console.warn(`${path}: no element matches ${JSON.stringify(selector)}.`)
    }
    return element
  }

  /** The element that a selector, an element or a ref stands for. */
  elementOf(anchor: unknown, path: string): Element | undefined {
    if (typeof anchor === 'string') return this.find(anchor, path)
    if ((anchor as Element | null)?.nodeType) return anchor as Element
    const current = (anchor as { current?: Element | null } | null)?.current ?? undefined
    if (current && !current.nodeType) throw unexpected(path, 'a ref to an element of the page', current)
    return current
  }

  /** Call when another element may have become a selector's first match. */
  forget(): void {
    this.#found.clear()
  }

  #search(selector: string, path: string): Element | undefined {
    const near = this.#near
    try {
      return (
        (near.getRootNode() as ParentNode).querySelector(selector) ??
        near.ownerDocument.querySelector(selector) ??
        undefined
      )
    } catch {
      throw unexpected(path, 'a CSS selector', selector)
    }
  }
}
