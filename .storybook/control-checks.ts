// What every control of every lesson must do: work by keyboard, change the picture, and draw one at both its ends.
// Run it on some stories with `pnpm test:full -t Lambert`.
import { expect } from 'vitest'
import { userEvent } from 'vitest/browser'
import type { Store } from '../apps/storybook/src/shell/Panel.tsx'
import { addCss, frames } from '../tests/support/page.tsx'
import { differ, isBlank, settledPicture, SMALL_STAGE, type StagePicture } from './stage-picture.ts'

interface Control {
  path: string
  value: unknown
  type: string
  settings?: { min?: number; max?: number; step?: number; values?: unknown[] }
}

/** For the text fields that don't take just any word. */
const TEXTS: Record<string, string | undefined> = { logo: 'M0 0H9L4 8Z', font: 'italic 100px serif' }

/** Controls that a still picture can't show, by `story id/name` or by name alone, each with the reason. */
const SHOWN_ONLY_IN_USE: Record<string, string> = {
  speed: 'the clock stands still under reduced motion',
  loop: 'a loop starts where the scene does',
  'loop value': 'a loop starts where the scene does',
  stiffness: 'a spring is at its target under reduced motion',
  damping: 'a spring is at its target under reduced motion',
  eagerness: 'a spring is at its target under reduced motion',
  font: 'a preset has no word until one is typed',
  'your-own-shader--buffers/linger': 'smoke fades only while the clock runs',
  'shadows-in-2d--headline/fill': 'it colours the real text, which is on no canvas',
}

/** How long a picture may take to follow a control, as when text is traced or a chunk is fetched. */
const MOST_FRAMES_LATE = 40

function controlsOf(store: Store): Control[] {
  const inputs = store.getVisiblePaths().map((path) => ({ path, ...store.getData()[path] }))
  // With `moving` on, a picture never settles.
  return inputs.filter(
    (input) => 'value' in input && input.type !== 'IMAGE' && !input.disabled && input.path !== 'moving',
  ) as Control[]
}

/** The values to try: both ends of a range, every item of a menu, or else something well away from the present value. */
function endsOf({ value, settings: { min = -Infinity, max = Infinity, values } = {}, path }: Control): unknown[] {
  const moved = (part: number): number => part + Math.max(0.5, 0.1 * Math.abs(part))
  // Where a floor fills the view, its silhouette is rightly all white.
  if (values) return values.filter((other) => other !== value && other !== 'silhouette')
  if (typeof value === 'boolean') return [!value]
  if (typeof value === 'number') return Number.isFinite(max - min) ? [min, max] : [moved(value)]
  if (Array.isArray(value)) return [value.map(moved)]
  if (typeof value === 'string')
    return [
      fieldOf(path)?.closest('.raymarch-color') || CSS.supports('color', value) ? '#10c040' : (TEXTS[path] ?? 'Wow'),
    ]
  return [Object.fromEntries(Object.entries(value as object).map(([key, part]) => [key, moved(part)]))]
}

const fieldOf = (path: string): HTMLElement | null => document.querySelector(`.lesson-panel [id="${CSS.escape(path)}"]`)

async function openFolders(): Promise<void> {
  for (const folder of document.querySelectorAll<HTMLElement>('.lesson-panel [aria-expanded=false]')) {
    folder.focus()
    await userEvent.keyboard('{Enter}')
    expect.soft(folder.ariaExpanded, `Enter opens the folder ${folder.textContent}`).toBe('true')
  }
}

function keysFor(control: Control): string {
  const { value, settings: { max, values } = {} } = control
  if (values) return value === values.at(-1) ? '{ArrowUp}' : '{ArrowDown}'
  if (typeof value === 'boolean') return ' '
  if (typeof value === 'string') return `{Control>}a{/Control}${String(endsOf(control)[0])}{Enter}`
  return value === max ? '{ArrowDown}' : '{ArrowUp}'
}

async function checkKeyboard(store: Store, control: Control): Promise<void> {
  const { path, value, settings: { step } = {} } = control
  const field = fieldOf(path)
  field?.focus()
  expect.soft(field && document.activeElement === field && field.tabIndex >= 0, `${path} takes the focus`).toBe(true)
  await userEvent.keyboard(keysFor(control))
  const next: unknown = store.get(path)
  field?.blur()
  expect.soft(next, `${path} changes by keyboard`).not.toEqual(value)
  if (typeof value === 'number' && step)
    expect.soft(Math.abs(Number(next) - value), `an arrow moves ${path} by one step`).toBeLessThan(1.001 * step)
  store.set({ [path]: value }, false)
}

/** Tries each end of a control, and says whether any changed the picture. */
async function tryEnds(store: Store, control: Control, framesLate: number): Promise<boolean> {
  const pictures: StagePicture[] = [await settledPicture()]
  for (const end of endsOf(control)) {
    store.set({ [control.path]: end }, false)
    await frames(framesLate)
    let picture = await settledPicture()
    if (isBlank(picture)) picture = await frames(MOST_FRAMES_LATE).then(settledPicture)
    const error = document.querySelector('[data-state=failed], [data-state] > [role=alert]')?.textContent
    expect.soft(error, `an error with ${control.path} at ${String(end)}`).toBeUndefined()
    expect.soft(isBlank(picture), `a blank picture with ${control.path} at ${String(end)}`).toBe(false)
    pictures.push(picture)
  }
  store.set({ [control.path]: control.value }, false)
  return pictures.some((picture) => differ(picture, pictures[0]))
}

/** Each other position of each toggle and menu, with the value to go back to. */
function switchesOf(store: Store): [path: string, end: unknown, value: unknown][] {
  return controlsOf(store)
    .filter(({ type }) => type === 'BOOLEAN' || type === 'SELECT')
    .flatMap((control) => endsOf(control).map((end): [string, unknown, unknown] => [control.path, end, control.value]))
}

/** Some controls matter only with a toggle on, or with another item of a menu. */
async function changesWithAnother(store: Store, control: Control): Promise<boolean> {
  for (const [path, end, value] of switchesOf(store).filter(([other]) => other !== control.path)) {
    store.set({ [path]: end }, false)
    const changes = await tryEnds(store, control, 0)
    store.set({ [path]: value }, false)
    if (changes) return true
  }
  return false
}

async function checkControl(storyId: string, store: Store, control: Control): Promise<void> {
  const { path } = control
  // The field has to show its value before keys can replace it.
  await frames(2)
  await checkKeyboard(store, control)
  const changes = await tryEnds(store, control, 0)
  if (changes || path in SHOWN_ONLY_IN_USE || `${storyId}/${path}` in SHOWN_ONLY_IN_USE) return
  const changesAtAll = (await changesWithAnother(store, control)) || (await tryEnds(store, control, MOST_FRAMES_LATE))
  expect.soft(changesAtAll, `${path} changes the picture`).toBe(true)
}

export async function checkControls(storyId: string, store: Store): Promise<void> {
  addCss(SMALL_STAGE)
  await openFolders()
  const checked = new Set<string>()
  const checkShown = async (): Promise<void> => {
    for (const control of controlsOf(store).filter(({ path }) => !checked.has(path))) {
      checked.add(control.path)
      await checkControl(storyId, store, control)
    }
  }
  await checkShown()
  // A switch may bring more controls into the panel.
  for (const [path, end, value] of switchesOf(store)) {
    store.set({ [path]: end }, false)
    await checkShown()
    store.set({ [path]: value }, false)
  }
}
