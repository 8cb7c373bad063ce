import type { useCreateStore } from 'leva'
import { useEffect, useState } from 'react'
import { onValuesPasted, readValues, toJson, writeValues } from './story-url.ts'

export type Store = ReturnType<typeof useCreateStore>

// Safari throws if the address changes a hundred times in ten seconds.
const WRITE_DELAY = 150

/** Sets an input from a link. Its field would round a number that has more decimals than its slider's step. */
function restore(store: Store, path: string, value: unknown): void {
  const settings = store.getInput(path)?.settings as Record<string, unknown> | undefined
  const fields = (Array.isArray(value) ? [settings?.x, settings?.y, settings?.z] : [settings]) as { pad?: number }[]
  for (const [index, part] of [value].flat().entries()) {
    const field = fields.at(index)
    if (typeof part !== 'number' || field?.pad === undefined) continue
    field.pad = Math.max(field.pad, toJson(part).split('.')[1]?.length ?? 0)
  }
  store.set({ [path]: value }, false)
}

/**
 * Sets each input from the URL, when it appears and when an address is pasted, and writes back those that change.
 * Returns what resets them.
 */
export function useValuesInUrl(store: Store | undefined): () => void {
  const [defaults] = useState(() => new Map<string, unknown>())

  useEffect(() => {
    if (!store) return undefined
    let saved = readValues()
    let timer: number | undefined
    const save = (): void => {
      const values = [...defaults.keys()].map((path): [string, unknown] => [path, store.get(path)])
      writeValues(new Map(values.filter(([path, value]) => toJson(value) !== toJson(defaults.get(path)))))
    }
    const follow = (): void => {
      for (const [path, input] of Object.entries(store.getData())) {
        // A button has no value, and a picked file's URL dies with the page.
        if (!('value' in input) || input.type === 'IMAGE' || defaults.has(path)) continue
        defaults.set(path, input.value)
        if (saved.has(path)) restore(store, path, saved.get(path))
      }
      window.clearTimeout(timer)
      timer = window.setTimeout(save, WRITE_DELAY)
    }
    const unsubscribe = store.useStore.subscribe(follow)
    const stopListening = onValuesPasted(() => {
      saved = readValues()
      // First the defaults, so that a value which an input refuses doesn't leave its last one in place.
      store.set(Object.fromEntries(defaults), false)
      for (const [path, value] of saved) if (defaults.has(path)) restore(store, path, value)
    })
    follow()
    return () => {
      stopListening()
      unsubscribe()
      window.clearTimeout(timer)
    }
  }, [store, defaults])

  return () => store?.set(Object.fromEntries(defaults), false)
}
