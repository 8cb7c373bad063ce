// The list of scenes, and which of them is open. It saves each change, and follows the changes of other tabs.
import type { SceneFile } from 'raymarch-kit/scene'
import { createStore, type StoreApi } from 'zustand'
import { Draft, newId } from './Draft.ts'
import type { NamedScene } from './link.ts'
import { tidyName, unusedName } from './names.ts'
import type { Entry, Shelf } from './Shelf.ts'

/** What a library needs of the app around it. */
export interface Editor {
  /** Starts on another scene. */
  open: (scene: SceneFile) => void
  /** Takes another tab's change to the same scene. */
  replace: (scene: SceneFile) => void
  notify: (text: string, tone?: 'info' | 'error') => void
}

export interface LibraryState {
  /** The open scene. */
  readonly current?: Entry
  /** The latest first, with those that are only in this tab's memory. */
  readonly entries: readonly Entry[]
  readonly isSaved: boolean
  /** Why the browser keeps nothing, for as long as it doesn't. */
  readonly problem?: 'full' | 'blocked'
}

/** In milliseconds: the least time between two saves of a drag. */
const SAVE_GAP = 250
/** The most of the main thread's time that saving a large scene may take. */
const SAVE_SHARE = 0.02

export class Library {
  readonly store: StoreApi<LibraryState> = createStore<LibraryState>(() => ({ entries: [], isSaved: true }))
  readonly shelf: Shelf
  readonly #editor: Editor
  readonly #otherTabs: BroadcastChannel
  #current?: Draft
  /** Those with changes that the shelf lacks. They stay in the list, so a scene outlasts a failure to save it. */
  readonly #unsaved = new Set<Draft>()
  #stored: readonly Entry[] = []
  #nextSaveAt = 0
  #timer?: ReturnType<typeof setTimeout>

  constructor(shelf: Shelf, editor: Editor) {
    this.shelf = shelf
    this.#editor = editor
    this.#otherTabs = new BroadcastChannel(shelf.name)
    this.#otherTabs.addEventListener('message', () => void this.#follow())
  }

  /** Whether closing the tab now would lose a change. */
  get hasUnsavedWork(): boolean {
    return [...this.#unsaved].some(({ isUntouched }) => !isUntouched)
  }

  /** Opens the scene with this id, or else the latest, or else `first` as a new one. */
  async restore(id: string | undefined, first: NamedScene): Promise<void> {
    await this.#readShelf()
    const { entries } = this.store.getState()
    const entry = entries.find((each) => each.id === id) ?? entries[0]
    if (!(entry && (await this.open(entry)))) await this.create(first.name, first.scene)
  }

  /** Starts on a preset. Unless it is changed, it leaves the list when another scene is opened. */
  create(name: string, scene: SceneFile): Promise<void> {
    return this.#begin(name, scene, true)
  }

  /** Opens a scene as a new one in the list. */
  add(name: string, scene: SceneFile): Promise<void> {
    return this.#begin(name, scene, false)
  }

  /** Says whether it could. */
  async open(entry: Entry): Promise<boolean> {
    try {
      const draft = await this.#draftOf(entry)
      if (draft !== this.#current) this.#show(draft)
      return true
    } catch (error) {
      this.#editor.notify(`“${entry.name}” can't be opened. ${(error as Error).message}.`, 'error')
      return false
    }
  }

  /** The text of an entry's scene file, even of one that this release can't open. */
  async fileOf(entry: Entry): Promise<string> {
    const file = this.#inMemory(entry)?.file ?? (await this.shelf.read(entry.key))
    if (file === undefined) throw new Error('Another tab has just changed or deleted it')
    return file
  }

  /** Takes the editor's scene after any change. */
  update(scene: SceneFile): void {
    if (this.#current && scene !== this.#current.scene) this.#change(this.#current, { scene })
  }

  rename(name: string): void {
    if (tidyName(name) !== this.#current!.name) this.#change(this.#current!, { name: tidyName(name) })
  }

  /** Resolves with what brings the scene back. In place of the open one, the latest is opened, or else `first`. */
  async remove(entry: Entry, first: NamedScene): Promise<() => Promise<void>> {
    const file = await this.fileOf(entry)
    const draft = this.#inMemory(entry)
    if (draft) this.#unsaved.delete(draft)
    if (draft === this.#current) this.#current = undefined
    await this.#erase(draft?.keys ?? [entry.key])
    if (!this.#current) await this.restore(undefined, first)
    // There may be room now.
    await this.flush()
    return () => {
      // Its file goes back as it was, whatever its version.
      this.#unsaved.add(
        Object.assign(new Draft(entry.name, JSON.parse(file) as SceneFile), { changedAt: entry.savedAt }),
      )
      return this.flush()
    }
  }

  /** Saves every change now. It never rejects: a failure is the store's `problem`. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer)
    this.#timer = undefined
    const start = performance.now()
    const saves = [...this.#unsaved].map((draft) => this.#save(draft))
    this.#nextSaveAt = start + Math.max(SAVE_GAP, (performance.now() - start) / SAVE_SHARE)
    const failure = (await Promise.allSettled(saves)).find((save) => save.status === 'rejected')
    if (failure) this.#fail(failure.reason)
    else if (saves.length > 0) this.store.setState({ problem: undefined })
    if (saves.length > 0) await this.#announce()
  }

  dispose(): void {
    clearTimeout(this.#timer)
    this.#otherTabs.close()
  }

  #begin(name: string, scene: SceneFile, isUntouched: boolean): Promise<void> {
    const kept = this.store.getState().entries.filter((entry) => !(entry.isUntouched && entry.id === this.#current?.id))
    const draft = Object.assign(new Draft(unusedName(name, kept), scene), { isUntouched })
    this.#unsaved.add(draft)
    this.#show(draft)
    return this.flush()
  }

  #show(draft: Draft): void {
    const left = this.#current
    this.#current = draft
    this.#editor.open(draft.scene)
    if (left?.isUntouched) {
      this.#unsaved.delete(left)
      void this.#erase(left.keys)
    }
    this.#publish()
  }

  #change(draft: Draft, fields: Parameters<Draft['change']>[0]): void {
    draft.change(fields)
    this.#unsaved.add(draft)
    if (this.store.getState().isSaved || !fields.scene) this.#publish()
    this.#timer ??= setTimeout(() => void this.flush(), this.#nextSaveAt - performance.now())
  }

  async #save(draft: Draft): Promise<void> {
    const { hasRival } = await draft.save(this.shelf)
    if (draft.isSaved) this.#unsaved.delete(draft)
    if (!hasRival) return
    const { name } = draft
    this.#change(draft, { id: newId(), name: unusedName(name, this.store.getState().entries) })
    this.#editor.notify(`Another tab changed “${name}” too. Both are kept: this one is now “${draft.name}”.`)
  }

  async #erase(keys: readonly string[]): Promise<void> {
    await this.shelf.remove(keys).catch((error: unknown) => this.#fail(error))
    await this.#announce()
  }

  #inMemory({ key }: Entry): Draft | undefined {
    return [this.#current, ...this.#unsaved].find((draft) => draft?.keys.includes(key))
  }

  async #draftOf(entry: Entry): Promise<Draft> {
    return this.#inMemory(entry) ?? Draft.fromShelf(entry, await this.fileOf(entry))
  }

  /** Takes another tab's change to the open scene, unless this tab has one of its own. */
  async #follow(): Promise<void> {
    await this.#readShelf()
    const draft = this.#current
    const isBehind = (): boolean =>
      draft === this.#current && draft!.isSaved && !this.#stored.some(({ key }) => draft!.keys.includes(key))
    const newer = this.#stored.find(({ id }) => id === draft?.id)
    if (!newer || !isBehind()) return
    // If it has gone again, word of the next one is on its way.
    const next = await this.#draftOf(newer).catch(() => undefined)
    if (!next || !isBehind()) return
    this.#current = next
    if (next.file === draft!.file) next.scene = draft!.scene
    else this.#editor.replace(next.scene)
    this.#publish()
  }

  #announce(): Promise<void> {
    this.#otherTabs.postMessage('changed')
    return this.#readShelf()
  }

  async #readShelf(): Promise<void> {
    try {
      this.#stored = await this.shelf.list()
    } catch (error) {
      this.#fail(error)
    }
    this.#publish()
  }

  #fail(error: unknown): void {
    this.store.setState({ problem: (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked' })
  }

  #publish(): void {
    const drafts = [...new Set([this.#current ?? [], ...this.#unsaved].flat())]
    const others = this.#stored.filter(({ key }) => !drafts.some(({ keys }) => keys.includes(key)))
    const entries = [...drafts.map(({ entry }) => entry), ...others].sort((a, b) => b.savedAt - a.savedAt)
    this.store.setState({ current: this.#current?.entry, entries, isSaved: this.#unsaved.size === 0 })
  }
}
