// The scene that is being edited, with its selection and its history. The scene is the file's JSON, frozen.
import { current, freeze, produce } from 'immer'
import type { SceneFile } from 'raymarch-kit/scene'
import { temporal } from 'zundo'
import { create } from 'zustand'
import { usePlayback } from './playback.ts'
import { useView } from './view.ts'

export interface DocumentState {
  scene: SceneFile
  /** Addresses in the scene, such as `shapes.0.children.1`, `lights.0` or `camera`. */
  selection: readonly string[]
}

const MOST_STEPS = 500

export const useDocument = create<DocumentState>()(
  temporal((): DocumentState => ({ scene: { version: 1, shapes: [] }, selection: [] }), {
    equality: (past, present) => past.scene === present.scene,
    limit: MOST_STEPS,
  }),
)

const history = useDocument.temporal

/** What the last edit changed, while more of the same would belong to its undo step. */
let openGesture: string | undefined

/** Makes the next edit a step of its own. A press of a key or of the pointer calls this. */
export function endGesture(): void {
  openGesture = undefined
}

/** Changes the document. Edits in a row that name the same `gesture`, as those of a drag do, are one undo step. */
export function edit(recipe: (draft: DocumentState) => void, gesture?: string): void {
  const before = useDocument.getState()
  const after = produce(before, recipe as (draft: unknown) => void)
  if (gesture !== undefined && gesture === openGesture) history.getState().pause()
  if (after.scene !== before.scene) openGesture = gesture
  useDocument.setState(after)
  history.getState().resume()
}

/** A draft as it is now, which its later changes leave alone. */
export const snapshotOf = (draft: DocumentState): DocumentState => current(draft as object) as DocumentState

/** Puts another scene in place of this one, as one undo step. */
export function replaceScene(scene: SceneFile): void {
  endGesture()
  useDocument.setState({ scene: freeze(scene, true), selection: [] })
}

/** Starts on another document: undo can't lead back to the last one. */
export function openScene(scene: SceneFile): void {
  replaceScene(scene)
  history.getState().clear()
  useView.setState({ orbit: undefined })
  usePlayback.setState({ time: 0 })
}

export function select(selection: readonly string[]): void {
  useDocument.setState({ selection })
}

export function undo(): void {
  endGesture()
  history.getState().undo()
}

export function redo(): void {
  endGesture()
  history.getState().redo()
}
