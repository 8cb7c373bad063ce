// Children need React Three Fiber, which weighs as much as the rest of the kit, so only a canvas that has some fetches it.
import type { LazySource, SceneSource } from '@raymarch-kit/runtime'
import { useState } from 'react'
import type { SceneChildren } from '../jsx/SceneChildren.tsx'

type Source = LazySource & { current: SceneSource | null }

/** What the shell loads and reads the children through, and the component that mounts them, once it has been loaded. */
export function useLazyChildren(): [Source, typeof SceneChildren | undefined] {
  const [loaded, setLoaded] = useState<{ SceneChildren: typeof SceneChildren }>()
  const [source] = useState<Source>(() => ({
    current: null,
    load: () => import('../jsx/SceneChildren.tsx').then(setLoaded),
  }))
  return [source, loaded?.SceneChildren]
}
