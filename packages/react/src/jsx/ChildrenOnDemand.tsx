// Children need React Three Fiber, which weighs as much as the rest of the kit, so the canvas doesn't import it.
import { type ReactNode, useEffect, useState } from 'react'
import type { SceneChildren, SceneChildrenProps } from './SceneChildren.tsx'

let bundled: typeof SceneChildren | undefined

/** The components of a scene bring it along, so that an app which uses them has nothing more to fetch. */
export function bringAlong(component: typeof SceneChildren): void {
  bundled = component
}

/** Fetches it only for children that are themselves loaded later, and so have brought nothing yet. */
export function ChildrenOnDemand(props: SceneChildrenProps): ReactNode {
  const [Children, setChildren] = useState(() => bundled)
  const { source } = props

  useEffect(() => {
    if (Children) return
    import('./SceneChildren.tsx').then(
      (loaded) => setChildren(() => loaded.SceneChildren),
      (error: unknown) => {
        source.current = {
          sceneAt() {
            throw error
          },
        }
      },
    )
  }, [Children, source])

  return Children && <Children {...props} />
}
