import { copySelected, paste } from '../editing/clipboard.ts'
import { endGesture } from '../store/document.ts'
import { canRun, type Command, COMMANDS } from './commands.ts'

const TAKES_TEXT = 'textarea, select, input:not([type=range], [type=checkbox], [type=color], [type=radio])'
/** A dialog or a menu, or the tree while a row is being dragged by keyboard, has the keys to itself. */
const MODAL = '[role=dialog], [role=menu], [data-dragging]'

function keysOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // On a layout with no Latin letters, shortcuts go by a key's place.
  const name = /^[^\0-\x7f]$/u.test(key) ? code.replace('Key', '') : key.length === 1 ? key.toUpperCase() : key
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+')
}

const isTyping = ({ target }: Event): boolean => target instanceof Element && target.matches(TAKES_TEXT)
const isModal = (): boolean => document.querySelector(MODAL) !== null

function commandFor(event: KeyboardEvent): Command | undefined {
  const target = event.target as Element
  const keys = keysOf(event)
  if (keys === ' ') return target.matches('body, .stage') ? COMMANDS.play : undefined
  const command = Object.values<Command>(COMMANDS).find((each) => each.keys.includes(keys))
  if (!isTyping(event)) return command
  // The inspector's one-line fields have no history of their own worth keeping, since the scene's holds all that they did.
  const isHistory = command === COMMANDS.undo || command === COMMANDS.redo
  return isHistory && target.matches('.inspector :is(input, select)') ? command : undefined
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat && !['Shift', 'Control', 'Alt', 'Meta'].includes(event.key)) endGesture()
  // Autofill sends events with no key.
  const command = event.key && !isModal() ? commandFor(event) : undefined
  if (!command) return
  event.preventDefault()
  event.stopPropagation()
  // Leaving a field hands in what was typed there.
  if (isTyping(event)) (event.target as HTMLElement).blur()
  if (canRun(command)) command.run()
}

function onClipboard(event: ClipboardEvent): void {
  if (isTyping(event) || isModal()) return
  if (event.type === 'paste') paste(event.clipboardData!)
  else if (!getSelection()?.isCollapsed || !copySelected(event.clipboardData!)) return
  if (event.type === 'cut') COMMANDS.remove.run()
  event.preventDefault()
}

/** Returns what stops it. */
export function listenForShortcuts(): () => void {
  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  addEventListener('keydown', onKeyDown, options)
  addEventListener('pointerdown', endGesture, options)
  for (const type of ['copy', 'cut', 'paste'] as const) document.addEventListener(type, onClipboard, options)
  return () => listening.abort()
}
