// Undo and redo for whole drafts.
import type { Draft } from './draft.ts'

const MOST_STEPS = 100

export interface History {
  past: Draft[]
  present: Draft
  future: Draft[]
  /** Changes that follow each other in one group, such as the typing in one tab, are undone together. */
  group?: string
}

export function record({ past, present, group: lastGroup }: History, next: Draft, group?: string): History {
  const isSameStep = group !== undefined && group === lastGroup
  return { past: isSameStep ? past : [...past, present].slice(-MOST_STEPS), present: next, future: [], group }
}

export function undo({ past, present, future }: History): History {
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] }
}

export function redo({ past, present, future: [next, ...future] }: History): History {
  return { past: [...past, present], present: next, future }
}
