// The person's own headline. It follows them from scene to scene.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export interface Words {
  headline: string
  line: string
  side: 'left' | 'center' | 'right'
}

export const useWords = create<Words>()(
  persist((): Words => ({ headline: 'Make it yours.', line: 'A line on what you do, and for whom.', side: 'left' }), {
    name: 'raymarch-kit.studio.words',
  }),
)
