import type { Object3D } from 'three'
import type { ShapeEvent, ShapeHandlers } from './handlers.ts'
import { partOf } from './part.ts'

export type Hit = Omit<ShapeEvent, 'eventObject' | 'stopPropagation'>

/** The object and its ancestors, innermost first. */
export function chainOf(object: Object3D | null | undefined): Object3D[] {
  return object ? [object, ...chainOf(object.parent)] : []
}

export function bubble(name: keyof ShapeHandlers, hit: Hit, chain: readonly Object3D[]): void {
  let isStopped = false
  const stopPropagation = (): void => void (isStopped = true)
  for (const eventObject of chain) {
    if (!isStopped) partOf(eventObject)?.handlers[name]?.({ ...hit, eventObject, stopPropagation })
  }
}
