// The moment that the viewport shows. It is no part of the document.
import type { Frame, Vec2 } from 'raymarch-kit/scene'
import { create } from 'zustand'

export interface PlaybackState {
  /** In seconds. It changes on every frame of playing, so select only what you need. */
  time: number
  /** From 0 to 1, as on a page. */
  scroll: number
  /** Where the pointer last was on the viewport, from −1 to 1. */
  pointer: Vec2
  isPlaying: boolean
  /** Set while a dialog draws the scene itself. The clock then stands still, so the viewport leaves it the GPU. */
  isHeld: boolean
  /** The `color-scheme` that the scene is shown in. */
  theme: 'light' | 'dark'
}

export const usePlayback = create<PlaybackState>(() => ({
  time: 0,
  scroll: 0.5,
  pointer: [0, 0],
  isPlaying: false,
  isHeld: false,
  theme: 'light',
}))

/** Only a scene that plays follows the pointer, since one that is being edited would slip from under it. */
export function shownFrame(): Frame {
  const { time, scroll, pointer, isPlaying } = usePlayback.getState()
  return { time, scroll, pointer: isPlaying ? pointer : [0, 0] }
}

export function togglePlaying(): void {
  usePlayback.setState(({ isPlaying }) => ({ isPlaying: !isPlaying }))
}
