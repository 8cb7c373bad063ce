import { type RefObject, useEffect, useState } from 'react'
import type { RaymarchCanvasHandle } from 'raymarch-kit'
import { sceneOf } from 'raymarch-kit/export'

export interface Exportable {
  container: HTMLElement
  /** Whether it shows a scene, and not a shader. */
  isScene: boolean
}

/** The canvas inside `parent`, once it has a picture. Where there are several, it is the `chosen` one, or none. */
export function useExportable(
  parent: RefObject<HTMLElement | null>,
  chosen?: RefObject<RaymarchCanvasHandle | null>,
): Exportable | undefined {
  const [exportable, setExportable] = useState<Exportable>()
  useEffect(() => {
    let latest: HTMLElement | undefined
    function look(): void {
      const all = [...(parent.current?.querySelectorAll<HTMLElement>('.lesson-stage [data-raymarch]') ?? [])]
      const own = all.length === 1 ? all[0] : all.find((each) => each.contains(chosen?.current?.canvas ?? null))
      const container = own?.dataset.state === 'ready' ? own : undefined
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
  }, [parent, chosen])
  return exportable
}
