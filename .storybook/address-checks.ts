// People have stored addresses in links and iframes, so those of the first release must keep their meaning.
import { expect } from 'vitest'
import type { Store } from '../apps/storybook/src/shell/Panel.tsx'
import released from '../apps/storybook/src/shell/released-stories.json' with { type: 'json' }

/** By story id and control name: a slider's ends, a menu's items, or else the opening value. */
const RELEASED: Record<string, Record<string, unknown[]> | undefined> = released

/** Each control that the story was released with is still there, and still takes the values that it took. */
export function checkReleasedControls(storyId: string, store: Store | undefined): void {
  for (const [path, values] of Object.entries(RELEASED[storyId] ?? {})) {
    const input = store?.getData()[path]
    expect.soft(input, `the released control ${path}`).toBeDefined()
    if (!input) continue
    const before: unknown = store.get(path)
    for (const value of values) {
      store.set({ [path]: value }, false)
      expect.soft(store.get(path), `#${path}=${JSON.stringify(value)}`).toEqual(value)
    }
    store.set({ [path]: before }, false)
  }
}
