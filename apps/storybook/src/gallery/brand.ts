// The reader's colours and theme, which follow them from one page of the gallery to the next.
import { type CSSProperties, useEffect } from 'react'
import type { Store } from '../shell/Panel.tsx'
import { readValues } from '../shell/story-url.ts'

export interface Brand {
  /** Three fields, of which some may be empty. Without them, each preset has its own colours. */
  colors?: string[]
  theme: string
}

/** How a page's panel holds a brand. */
export interface BrandFields {
  read: (store: Store) => Brand
  valuesOf: (brand: Brand) => Record<string, unknown>
}

const STORAGE_KEY = 'raymarch-kit.brand'

/** A preset's page has these controls, so they are also the values of a link to it. */
export function presetValues({ colors = [], theme }: Brand): Record<string, string> {
  return { theme, ...Object.fromEntries(colors.map((color, index) => [`colors.${index}`, color])) }
}

/** A page in another site's iframe may be refused storage, and then has only its address. */
function withStorage(action: (storage: Storage) => void): void {
  try {
    action(sessionStorage)
  } catch {
    // Nothing is carried over.
  }
}

/** Remembers each change of the brand, and puts it into a page whose address has no values of its own. */
export function useKeptBrand(store: Store, fields: BrandFields): void {
  useEffect(() => {
    const remember = (text: string): void => withStorage((storage) => storage.setItem(STORAGE_KEY, text))
    const present = (): string => JSON.stringify(fields.read(store))
    if (readValues().size === 0) {
      withStorage((storage) => {
        const kept = storage.getItem(STORAGE_KEY)
        if (kept) store.set(fields.valuesOf(JSON.parse(kept)), false)
      })
    } else if (present() !== JSON.stringify({ theme: 'dark' })) remember(present())
    let last = present()
    return store.useStore.subscribe(() => {
      if (present() !== last) remember((last = present()))
    })
  }, [store, fields])
}

/** The reader's CSS variables don't exist on this page, so each stands for the stock colour in its place. */
export function standInVariables(colors: readonly string[], stock: readonly string[]): CSSProperties {
  const variables = colors.flatMap((color, index) =>
    Array.from(color.matchAll(/var\(\s*(--[^\s,)]+)\s*\)/g), ([, name]) => [name, stock[index]]),
  )
  return Object.fromEntries(variables)
}
