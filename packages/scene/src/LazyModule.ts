/** Thrown by work that turns out to need a module. `Fetcher.attempt` then fetches it. */
export class NotFetchedError extends Error {
  readonly module: LazyModule

  constructor(module: LazyModule) {
    super('raymarch-kit used code that it had not fetched.')
    this.module = module
  }
}

/** Code that only some canvases need, and so stays out of an app's first chunk. A `Fetcher` brings it. */
export class LazyModule<Module extends object = object> {
  readonly #import: () => Promise<Module>
  #module?: Module

  constructor(importModule: () => Promise<Module>) {
    this.#import = importModule
  }

  get isLoaded(): boolean {
    return this.#module !== undefined
  }

  /** Its exports. Ask only once it is loaded, or within `Fetcher.attempt`. */
  get exports(): Module {
    if (!this.#module) throw new NotFetchedError(this)
    return this.#module
  }

  async load(): Promise<void> {
    this.#module ??= await this.#import()
  }

  /** For what can't wait for a fetch, and so imports the module itself. */
  provide(module: Module): void {
    this.#module = module
  }
}
