import { type RefObject, useEffect, useState } from 'react'
import type { RaymarchCanvasHandle } from 'raymarch-kit'
import type { ShadertoyMaterial } from 'raymarch-kit/three'
import { type Draft, sourceOf } from './draft.ts'

const TYPING_PAUSE_MS = 250

type Mistake = Error & { source?: string; line?: number }

function show(material: ShadertoyMaterial, draft: Draft): void {
  material.source = sourceOf(draft)
  material.options = { ...material.options, channels: draft.channels }
}

/** Hands the draft to the material whenever typing pauses. Returns whether it has been compiled, and its mistake. */
export function useLiveSource(
  material: ShadertoyMaterial,
  canvas: RefObject<RaymarchCanvasHandle | null>,
  draft: Draft,
): { isChecked: boolean; mistake?: Mistake } {
  const [checked, setChecked] = useState<Draft>()
  const [mistake, setMistake] = useState<Mistake>()
  useEffect(() => {
    let isLatest = true
    const check = async (): Promise<void> => {
      show(material, draft)
      // A canvas that is out of view compiles nothing until it is asked for its picture.
      const failure = await canvas.current?.toBlob('image/jpeg').catch((error: Error) => error)
      if (!isLatest) return
      setMistake(material.error ?? (failure instanceof Error ? failure : undefined))
      setChecked(draft)
    }
    const timer = setTimeout(check, TYPING_PAUSE_MS)
    return () => {
      isLatest = false
      clearTimeout(timer)
    }
  }, [material, canvas, draft])
  return { isChecked: checked === draft, mistake }
}
