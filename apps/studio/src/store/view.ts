// How the viewport is being used. It is no part of the document.
import { create } from 'zustand'

export type Tool = 'translate' | 'rotate' | 'scale'

export interface ViewState {
  tool: Tool
  snaps: boolean
  /** Set while the user looks from somewhere other than the scene's camera. */
  orbit?: { position: number[]; target: number[] }
}

export const useView = create<ViewState>(() => ({ tool: 'translate', snaps: false }))
