import { useEffect, useState } from 'react'
import type { Preset, Scene } from 'raymarch-kit/scene'
import { type Cost, measureCosts } from './cost.ts'

interface Outcome {
  readonly costs?: readonly Cost[]
  readonly failure?: string
}

/** The costs of a scene and of a preset, or nothing while they are measured. It begins once `mayStart`. */
export function useCosts(scene: Scene, preset: Preset, mayStart: boolean): Outcome | undefined {
  const [measured, setMeasured] = useState<Outcome & { scene: Scene; preset: Preset }>()
  useEffect(() => {
    if (!mayStart) return undefined
    const wanted = new AbortController()
    measureCosts([scene, preset()], wanted.signal).then(
      (costs) => setMeasured({ scene, preset, costs }),
      (error: Error) => wanted.signal.aborted || setMeasured({ scene, preset, failure: error.message }),
    )
    return () => wanted.abort()
  }, [scene, preset, mayStart])
  return measured?.scene === scene && measured.preset === preset ? measured : undefined
}
