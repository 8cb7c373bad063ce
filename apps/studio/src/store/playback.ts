// The moment that the viewport shows. It is no part of the document.
import { create } from 'zustand'

export interface PlaybackState {
  /** In seconds. It changes on every frame of playing, so select only what you need. */
  time: number
  /** From 0 to 1, as on a page. */
  scroll: number
  isPlaying: boolean
  /** Set while a dialog draws the scene itself. The clock then stands still, so the viewport leaves it the GPU. */
  isHeld: boolean
}

export const usePlayback = create<PlaybackState>(() => ({ time: 0, scroll: 0.5, isPlaying: false, isHeld: false }))
