import { button, folder, levaStore, useControls, type useCreateStore } from 'leva'
import { createElement, createRef, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { controlFor, type Hints } from './controls.ts'
import { type Copier, CopyLabel } from './CopyLabel.tsx'
import type { Input } from './inputs.ts'
import { plainFields } from './motion-fields.ts'

export type Store = ReturnType<typeof useCreateStore>
export type Key = string | number

/** A value that may get a control. */
export interface Field {
  /** Where it is in the user's data. */
  keys: readonly Key[]
  /** Where it is in the panel. */
  path: string
  value: unknown
  hints?: Hints
}

export interface Tweak {
  keys: readonly Key[]
  value: unknown
}

/** What a panel's buttons copy, from the controls that were moved. */
export interface Writers {
  code: (tweaks: Tweak[]) => string
  file?: (tweaks: Tweak[]) => string
}

export interface PanelOptions {
  /** From `useCreateStore`. Without one, the controls go to Leva's global panel. */
  store?: Store
}

/** Folders inside folders start closed, which keeps a large scene's panel short. */
function foldersOf(paths: string[]): Record<string, unknown> {
  const nested = paths.flatMap((path) => /^[^.]+\.[^.]+(?=\.)/.exec(path) ?? [])
  return Object.fromEntries(nested.map((path) => [path, folder({}, { collapsed: true })]))
}

/**
 * Leva keeps a path's value through new schemas and unmounts, which would hide the user's own data. So an input is reset
 * when this panel first shows it, and when its starting value changes. Returns whether that has been done for a path.
 */
function useFreshInputs(store: Store, name: string, inputs: Record<string, Input>): (path: string) => boolean {
  const [reset, setReset] = useState<readonly string[]>([])
  const latestReset = useRef(reset)
  const keyOf = (path: string): string => JSON.stringify([name, path, inputs[path].value])
  const keys = Object.keys(inputs).map(keyOf)
  const keysText = keys.join()

  useEffect(() => {
    for (const [path, { value }] of Object.entries(inputs)) {
      const kept = store.getData()[path]
      // An input that another mounted panel shows is shared with it.
      if (kept && !kept.__refCount && !latestReset.current.includes(keyOf(path))) Object.assign(kept, { value })
    }
    latestReset.current = keys
    // oxlint-disable-next-line react/set-state-in-effect -- only now does the store hold this panel's values
    setReset(keys)
    // oxlint-disable-next-line react/exhaustive-deps -- the keys hold all that is read of the inputs
  }, [store, keysText])
  return (path) => reset.includes(keyOf(path))
}

/** Shows controls for `fields`, and returns those that were moved. Each of `writers` gets a button. */
export function usePanel(name: string, fields: Field[], writers: Writers, store?: Store): Tweak[] {
  const controls = fields
    .flatMap((field) => plainFields(field))
    .flatMap((field) => {
      const control = controlFor(field.path, field.value, field.hints)
      return control ? [{ ...field, ...control }] : []
    })
  const home = store ?? levaStore
  // A path keeps its first type for the life of the store, so another type needs another path.
  const placed = controls
    .flatMap((control) => Object.entries(control.inputs))
    .map(([path, input]) => {
      const { type } = home.getData()[path] ?? input
      return { path, input, place: type === input.type ? path : `${path} ${input.type}` }
    })
  const inputs = Object.fromEntries(placed.map(({ place, input }) => [place, input]))
  const layout = JSON.stringify(inputs)
  const write = useRef<(format: keyof Writers) => string>(null)

  const createSchema = (): Record<string, never> => {
    const copyButton = (format: keyof Writers, order: number): object => {
      const copier = createRef<Copier>()
      return {
        ...button(() => void copier.current!.copy(() => write.current!(format))),
        label: createElement(CopyLabel, { ref: copier, text: `copy as ${format}`, isFirst: order === 1 }),
        order,
      }
    }
    const schema = {
      ...foldersOf(Object.keys(inputs)),
      ...inputs,
      ...(controls.length > 0 && { [`copy ${name}`]: copyButton('code', 1) }),
      ...(controls.length > 0 && writers.file && { [`copy ${name} as file`]: copyButton('file', 2) }),
    }
    return schema as Record<string, never>
  }
  // Before Leva's own effect, which adds the inputs to the store.
  const isFresh = useFreshInputs(home, name, inputs)
  const [values] = useControls(createSchema, { store }, [name, layout])
  const panel = Object.fromEntries(
    placed.map(({ path, place, input }) => [
      path,
      isFresh(place) ? (values as Record<string, unknown>)[place] : input.value,
    ]),
  )

  const moved = controls.flatMap(({ keys, value, read }) =>
    Object.is(read(panel), value) ? [] : [{ keys, value: read(panel) }],
  )
  const movedText = JSON.stringify(moved)
  // oxlint-disable-next-line react/exhaustive-deps -- equal tweaks keep their identity, so nothing is redone for them
  const tweaks = useMemo(() => moved, [movedText])
  useLayoutEffect(() => {
    write.current = (format) => writers[format]!(tweaks)
  })
  return tweaks
}

function replaced(data: unknown, [key, ...rest]: readonly Key[], value: unknown): unknown {
  if (key === undefined) return value
  const copy = (Array.isArray(data) ? [...data] : { ...(data as object) }) as Record<Key, unknown>
  copy[key] = replaced(copy[key], rest, value)
  return copy
}

/** A copy of `data` that shares every part with no tweak in it. */
export function withTweaks<Data>(data: Data, tweaks: Tweak[]): Data {
  return tweaks.reduce((result, { keys, value }) => replaced(result, keys, value) as Data, data)
}
