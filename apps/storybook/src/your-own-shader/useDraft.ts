import { LevaInputs, useControls } from 'leva'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Store } from '../shell/Panel.tsx'
import { isInStorybook, readValues } from '../shell/story-url.ts'
import { type Draft, parseDraft, stringifyDraft } from './draft.ts'
import { type History, record, redo, undo } from './history.ts'

/** Escaping can triple a draft, and Firefox refuses an address of over a million characters. */
const LONGEST_LINKED = 300_000
const DAMAGED = "The shader in this link is damaged or cut short, so it wasn't opened."

export interface DraftState {
  draft: Draft
  change: (edit: (draft: Draft) => Draft, group?: string) => void
  /** There is none when there is no step to take. */
  undo?: () => void
  redo?: () => void
  /** Why the draft isn't kept everywhere, or why a link's wasn't opened. */
  warning?: string
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** An address that has values says all that it shows. The browser's own draft is then one Undo away. */
function open(storageKey: string, sample: Draft): { history: History; warning?: string } {
  const { hash } = (isInStorybook() ? window.parent : window).location
  const stored = attempt(() => parseDraft(localStorage.getItem(storageKey)!))
  const linked = attempt(() => parseDraft(readValues().get('draft') as string))
  const present = linked ?? (readValues().size === 0 && stored ? stored : sample)
  const past = stored && stringifyDraft(stored) !== stringifyDraft(present) ? [stored] : []
  return { history: { past, present, future: [] }, warning: !linked && /[#&]draft=/.test(hash) ? DAMAGED : undefined }
}

/** A draft with its history. It is kept in the browser's storage, and in the story's address as a hidden control. */
export function useDraft(store: Store, storageKey: string, sample: Draft): DraftState {
  const [opened] = useState(() => open(storageKey, sample))
  const [history, setHistory] = useState(opened.history)
  const [warning, setWarning] = useState(opened.warning)
  const draft = history.present
  const text = stringifyDraft(draft)
  const link = text === stringifyDraft(sample) || text.length > LONGEST_LINKED ? '' : text
  const written = useRef(link)
  // Someone else's link replaces the stored draft only once it is edited.
  const [isOwn, setIsOwn] = useState(false)

  useControls({ draft: { type: LevaInputs.STRING, value: '', render: () => false } }, { store })
  useEffect(() => {
    written.current = link
    store.set({ draft: link }, false)
  }, [store, link])

  const followAddress = useEffectEvent((): void => {
    const given: string = store.get('draft')
    if (given === written.current) return
    written.current = given
    const next = given ? attempt(() => parseDraft(given)) : sample
    setWarning(next ? undefined : DAMAGED)
    setIsOwn(false)
    if (next) setHistory((last) => record(last, next))
  })
  // A pasted address resets the store and then fills it, which is one step here.
  useEffect(() => store.useStore.subscribe(() => queueMicrotask(() => followAddress())), [store])

  useEffect(() => {
    if (!isOwn) return
    const isStored = attempt(() => (localStorage.setItem(storageKey, text), true))
    const tooLong = text.length > LONGEST_LINKED ? 'This shader is too long for a link.' : undefined
    // oxlint-disable-next-line react/set-state-in-effect -- only storing tells whether the browser allows it
    setWarning(tooLong && !isStored ? `${tooLong} This browser won't store it either, so copy its code.` : tooLong)
  }, [storageKey, text, isOwn])

  const step = (update: (last: History) => History): void => {
    setIsOwn(true)
    setHistory(update)
  }
  return {
    draft,
    warning,
    change: (edit, group) => step((last) => record(last, edit(last.present), group)),
    undo: history.past.length > 0 ? () => step(undo) : undefined,
    redo: history.future.length > 0 ? () => step(redo) : undefined,
  }
}
