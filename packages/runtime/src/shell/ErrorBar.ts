import { abridge } from '@raymarch-kit/scene'

const STYLE = `inset:auto 0 0;z-index:2147483647;max-height:100%;box-sizing:border-box;margin:0;padding:12px 16px;
overflow:auto;border-top:2px solid #ff5d5d;background:#1a0d0eee;color:#ffd9d6;font:13px/1.5 ui-monospace,monospace;
text-align:left;white-space:pre-wrap;overflow-wrap:anywhere;pointer-events:auto;-webkit-user-select:text;user-select:text`

/** Shows an error over a canvas, in development. */
export class ErrorBar {
  #bar?: HTMLElement

  /** Nothing inside a background can rise above the page's content, so there the bar stands beside the container. */
  show(error: Error | undefined, container: HTMLElement, isBackground = false): void {
    this.remove()
    if (!error) return
    const bar = (this.#bar = container.ownerDocument.createElement('pre'))
    bar.setAttribute('role', 'alert')
    bar.textContent = abridge(error.message)
    bar.style.cssText = STYLE
    bar.style.position = isBackground && getComputedStyle(container).position === 'fixed' ? 'fixed' : 'absolute'
    if (isBackground) container.after(bar)
    else container.append(bar)
  }

  remove(): void {
    this.#bar?.remove()
  }
}
