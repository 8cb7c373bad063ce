import { type RefObject, useEffect, useState } from 'react'
import { sceneOf } from 'raymarch-kit/export'

export interface Exportable {
  container: HTMLElement
  /** Whether it shows a scene, and not a shader. */
  isScene: boolean
}

/** The canvas inside `parent`, once it has a picture. Where there are several, it is none of them. */
export function useExportable(parent: RefObject<HTMLElement | null>): Exportable | undefined {
  const [exportable, setExportable] = useState<Exportable>()
  useEffect(() => {
    let latest: HTMLElement | undefined
    function look(): void {
      const all = parent.current?.querySelectorAll<HTMLElement>('.lesson-stage [data-raymarch]')
      const container = all?.length === 1 && all[0].dataset.state === 'ready' ? all[0] : undefined
      if (container === latest) return
      latest = container
      if (!container) return
      // A canvas that goes away meanwhile has nothing to export.
      sceneOf(container).then(
        (scene) => container === latest && setExportable({ container, isScene: Boolean(scene) }),
        () => {},
      )
    }
    const observer = new MutationObserver(look)
    observer.observe(parent.current!, { subtree: true, attributeFilter: ['data-state'] })
    look()
    return () => observer.disconnect()
  }, [parent])
  return exportable
}
