import { LazyModule } from '@raymarch-kit/scene'
import { useState } from 'react'

/** A module for a canvas to fetch beside its engine, and its exports once they are there. */
export function useLazyModule<Module extends object>(
  importModule: () => Promise<Module>,
): [LazyModule<Module>, Module | undefined] {
  const [loaded, setLoaded] = useState<Module>()
  const [module] = useState(
    () =>
      new LazyModule(async () => {
        const exports = await importModule()
        setLoaded(exports)
        return exports
      }),
  )
  return [module, loaded]
}
