// What a Leva panel lacks for a keyboard and a screen reader. Leva takes no props for these, so they go on its DOM.
import { finishEdit, longestSliderText, stepByKey } from './number-fields.ts'
import type { Store } from './usePanel.ts'

/** The contents of the panel and of each folder have a class that says whether they are open. */
const CONTENTS = '[class*="-toggled-"]'
const MOST_DIGITS = 12

/** A folder's title stands just before its contents' wrapper. The panel's own is an icon in its title bar, if it has one. */
function toggleOf(contents: Element): Element | null {
  const wrapper = contents.parentElement!
  if (!contents.className.includes('isRoot-true')) return wrapper.previousElementSibling
  return wrapper.parentElement!.querySelector(':scope > :first-child > i:first-child')
}

function describeFolders(panel: HTMLElement): void {
  for (const contents of panel.querySelectorAll<HTMLElement>(CONTENTS)) {
    const isOpen = contents.className.includes('toggled-true')
    contents.inert = !isOpen
    const toggle = toggleOf(contents)
    if (!toggle) continue
    Object.assign(toggle, { role: 'button', tabIndex: 0, ariaExpanded: String(isOpen) })
    if (!toggle.textContent) toggle.ariaLabel = 'Controls'
  }
}

function describeFields(panel: HTMLElement, store: Store): void {
  const inputs = [...panel.querySelectorAll('input')]
  for (const input of inputs) {
    // The only field with no id is the title bar's filter, which is out of sight until its icon focuses it.
    if (!input.id && input.type === 'text') input.tabIndex = -1
    // Leva labels only the first of a vector's fields.
    if (input.id && !input.labels?.length) input.ariaLabel = input.id.replaceAll('.', ' ')
  }
  panel.style.setProperty('--raymarch-digits', String(Math.min(MOST_DIGITS, longestSliderText(store, inputs))))
}

/** Works on every input in the panel, whoever added it. Returns what stops it. */
export function makeAccessible(panel: HTMLElement, store: Store): () => void {
  const refresh = (): void => {
    panel.dataset.raymarchPanel = ''
    describeFolders(panel)
    describeFields(panel, store)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement
    if (target instanceof HTMLInputElement) stepByKey(store, target, event)
    else if (target.role === 'button' && ['Enter', ' '].includes(event.key)) {
      event.preventDefault()
      event.stopPropagation()
      target.click()
    }
  }
  const onEdited = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) finishEdit(store, target)
  }

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  panel.addEventListener('keydown', onKeyDown, options)
  panel.addEventListener('keypress', (event) => event.key === 'Enter' && onEdited(event), options)
  panel.addEventListener('focusout', onEdited, options)
  const changes = new MutationObserver(refresh)
  changes.observe(panel, { childList: true, subtree: true, attributeFilter: ['class', 'value'] })
  refresh()
  return () => {
    listening.abort()
    changes.disconnect()
  }
}
