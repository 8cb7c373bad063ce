// The app's one library, joined to the document and to the page.
import { useStore } from 'zustand'
import { starterScene } from '../start/starter.ts'
import { openScene, replaceScene, useDocument } from '../store/document.ts'
import { notify } from '../ui/Notices.tsx'
import { Library, type LibraryState } from './Library.ts'
import type { NamedScene } from './link.ts'
import { Shelf } from './Shelf.ts'

export const library = new Library(new Shelf('raymarch-kit.studio'), { open: openScene, replace: replaceScene, notify })

export const useLibrary = <Part>(select: (state: LibraryState) => Part): Part => useStore(library.store, select)

export const firstScene = (): NamedScene => ({ name: 'First scene', scene: starterScene() })

/** Opens the scene that this tab had before a reload, and saves from then on. */
export async function connectLibrary(): Promise<void> {
  await library.restore((history.state as { sceneId?: string } | null)?.sceneId, firstScene())
  useDocument.subscribe(({ scene }) => library.update(scene))

  const remember = (): void => {
    const sceneId = library.store.getState().current?.id
    if (history.state?.sceneId !== sceneId) history.replaceState({ sceneId }, '')
  }
  library.store.subscribe(remember)
  // A link that is pasted into this tab starts an entry of its own in the history.
  addEventListener('hashchange', remember)
  remember()

  // Out of habit people press Ctrl+S, for which a browser would offer to save the app's own page.
  addEventListener('keydown', (event) => {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    void library
      .flush()
      .then(() => library.store.getState().problem || notify('Saved. Every change is saved by itself.'))
  })
  // A phone closes a hidden tab without a word.
  document.addEventListener('visibilitychange', () => void library.flush())
  addEventListener('beforeunload', (event) => {
    void library.flush()
    if (library.hasUnsavedWork) event.preventDefault()
  })

  // Without this, a browser may clear the site's data when its disk runs low. Firefox asks, so it waits for an edit.
  const stop = library.store.subscribe(({ current }, before) => {
    if (current?.id !== before.current?.id || current?.savedAt === before.current?.savedAt) return
    stop()
    void navigator.storage?.persist().catch(() => {})
  })
}
