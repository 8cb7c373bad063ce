import type { IUniform } from 'three'

/** A material and all of its passes share one such object. */
export type Uniforms = Record<string, IUniform>

export function assign(uniforms: Uniforms, values: object): void {
  for (const name in values) (uniforms[name] ??= { value: null }).value = values[name as keyof object]
}
