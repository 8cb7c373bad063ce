// Everything that a key or the Edit menu can do.
import { wrapIn } from '../editing/adding.ts'
import { isGroup, isLightAddress, nodeAt } from '../editing/address.ts'
import { change } from '../editing/change.ts'
import {
  duplicateSelected,
  removeSelected,
  selectedNodes,
  stepSelected,
  toggleHidden,
  ungroupSelected,
} from '../editing/structure.ts'
import { type DocumentState, redo, select, undo, useDocument } from '../store/document.ts'
import { togglePlaying } from '../store/playback.ts'
import { useView } from '../store/view.ts'
import { lookAtSelection, returnToCamera } from '../viewport/Orbit.ts'

export interface Command {
  label: string
  /** As `KeyboardEvent.key` spells them, after `Mod+`, `Alt+` and `Shift+`. `Mod` is Control, or ⌘ on a Mac. */
  keys: readonly string[]
  run: () => void
  isEnabled?: (state: DocumentState) => boolean
}

export const NAME_FIELD_ID = 'node-name'

const BLEND = { blend: 0.3 }

export const hasNodes = (state: DocumentState): boolean => selectedNodes(state).length > 0
const hasNodesOrLights = (state: DocumentState): boolean => hasNodes(state) || state.selection.some(isLightAddress)
const hasGroup = (state: DocumentState): boolean =>
  selectedNodes(state).some((address) => isGroup(nodeAt(state.scene, address)))

function rename(): void {
  // After the menu has handed the focus back, and the inspector shows the new selection.
  setTimeout(() => (document.getElementById(NAME_FIELD_ID) as HTMLInputElement | null)?.select(), 50)
}

function selectAll(): void {
  select(useDocument.getState().scene.shapes.flatMap((node, index) => (node ? `shapes.${index}` : [])))
}

export const COMMANDS = {
  undo: { label: 'Undo', keys: ['Mod+Z'], run: undo },
  redo: { label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], run: redo },
  group: { label: 'Group', keys: ['Mod+G'], run: () => wrapIn('union'), isEnabled: hasNodes },
  ungroup: { label: 'Ungroup', keys: ['Mod+Shift+G'], run: () => change(ungroupSelected), isEnabled: hasGroup },
  blend: { label: 'Blend', keys: ['B'], run: () => wrapIn('union', BLEND), isEnabled: hasNodes },
  carve: { label: 'Carve', keys: ['C'], run: () => wrapIn('subtract'), isEnabled: hasNodes },
  paint: { label: 'Paint', keys: ['P'], run: () => wrapIn('paint'), isEnabled: hasNodes },
  duplicate: { label: 'Duplicate', keys: ['Mod+D'], run: () => change(duplicateSelected), isEnabled: hasNodesOrLights },
  rename: {
    label: 'Rename',
    keys: ['F2'],
    run: rename,
    isEnabled: (state) => state.selection.length === 1 && hasNodes(state),
  },
  hide: { label: 'Hide or show', keys: ['H'], run: () => change((draft) => toggleHidden(draft)), isEnabled: hasNodes },
  up: {
    label: 'Move up',
    keys: ['Alt+ArrowUp'],
    run: () => change((draft) => stepSelected(draft, -1)),
    isEnabled: hasNodes,
  },
  down: {
    label: 'Move down',
    keys: ['Alt+ArrowDown'],
    run: () => change((draft) => stepSelected(draft, 1)),
    isEnabled: hasNodes,
  },
  remove: {
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    run: () => change(removeSelected),
    isEnabled: hasNodesOrLights,
  },
  selectAll: { label: 'Select all', keys: ['Mod+A'], run: selectAll },
  deselect: {
    label: 'Select nothing',
    keys: ['Escape'],
    run: () => select([]),
    isEnabled: ({ selection }) => selection.length > 0,
  },
  look: { label: 'Look at the selection', keys: ['F'], run: lookAtSelection, isEnabled: hasNodes },
  camera: { label: 'Back to camera', keys: ['0'], run: returnToCamera },
  play: { label: 'Play or pause', keys: ['K'], run: togglePlaying },
  move: { label: 'Move', keys: ['W'], run: () => useView.setState({ tool: 'translate' }) },
  turn: { label: 'Turn', keys: ['E'], run: () => useView.setState({ tool: 'rotate' }) },
  scale: { label: 'Scale', keys: ['R'], run: () => useView.setState({ tool: 'scale' }) },
  snap: { label: 'Snap', keys: ['S'], run: () => useView.setState(({ snaps }) => ({ snaps: !snaps })) },
} satisfies Record<string, Command>

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent)
const SYMBOLS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ...(IS_MAC ? { Mod: '⌘', Alt: '⌥', Shift: '⇧', Delete: '⌫' } : { Mod: 'Ctrl' }),
}

/** Its first shortcut, as this system writes it. */
export function shortcutOf({ keys }: Command): string {
  return keys[0]
    .split('+')
    .map((key) => SYMBOLS[key] ?? key)
    .join(IS_MAC ? '' : '+')
}

export const canRun = ({ isEnabled }: Command, state: DocumentState = useDocument.getState()): boolean =>
  isEnabled?.(state) ?? true
