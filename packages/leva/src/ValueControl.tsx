import type { Parameter } from '@raymarch-kit/scene'
import { useControls, useCreateStore } from 'leva'
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from 'react'
import { ControlPanel, type ControlPanelProps } from './ControlPanel.tsx'
import { controlFor, type Hints } from './controls.ts'
import { type Input, withoutNoise } from './inputs.ts'

export interface ValueControlProps {
  /** No other control on the page may have it. Screen readers call a vector's later fields by it. */
  name: string
  /** By default, the name. */
  label?: string
  /** From `declarations`. */
  parameter: Parameter
  /** A plain value. For a field that isn't given, it shows the parameter's default. */
  value?: unknown
  /** Gets a value as a scene takes it. The control goes back to `value` unless that follows. */
  onChange: (value: unknown) => void
  theme?: ControlPanelProps['theme']
}

const DEGREES = 180 / Math.PI
const SHOWN_DECIMALS = { plain: 4, degrees: 1 }
const VECTOR_STEP = 0.01
/** How near a slider comes to a limit that it may not reach. */
const LEAST_ABOVE = 0.001

const isNumeric = (value: unknown): value is number | number[] => [value].flat().every(Number.isFinite)

function mapNumbers(value: unknown, map: (part: number, axis: number) => number): unknown {
  if (!isNumeric(value)) return value
  return Array.isArray(value) ? value.map(map) : map(value, 0)
}

/** `reach` is the least and the greatest number that it has shown, which its slider stretches to. */
function hintsFor(parameter: Parameter, unit: number, reach: readonly number[]): Hints {
  const {
    kind,
    slider,
    integer,
    spreads,
    above,
    min = above === undefined ? undefined : above + LEAST_ABOVE,
    max,
  } = parameter
  const ends = (slider ?? (kind === 'color' && spreads ? [0, 2] : undefined))?.map((end) => end * unit)
  return {
    ...parameter,
    min,
    max,
    slider: ends && [
      Math.min(Math.round(1e4 * ends[0]) / 1e4, reach[0]),
      Math.max(Math.round(1e4 * ends[1]) / 1e4, reach[1]),
    ],
    step: integer || unit !== 1 ? 1 : ends ? 10 ** (Math.floor(Math.log10(ends[1] - ends[0])) - 2) : VECTOR_STEP,
  }
}

interface InputsProps extends Pick<ValueControlProps, 'theme'> {
  inputs: Record<string, Input>
  onMove: (panel: Record<string, unknown>) => void
}

/** Leva's inputs keep values of their own. These are put back to those of `inputs` on every render. */
function HeldInputs({ inputs, onMove, theme }: InputsProps): ReactNode {
  const store = useCreateStore()
  const latestOnMove = useRef(onMove)
  const layout = JSON.stringify(inputs, (name, setting: unknown) =>
    ['value', 'pad', 'color'].includes(name) ? undefined : setting,
  )
  useControls(() => inputs as Record<string, never>, { store }, [layout])
  useLayoutEffect(() => void (latestOnMove.current = onMove))

  useEffect(() => {
    const differs = ([path, { value }]: [string, Input]): boolean => String(store.get(path)) !== String(value)
    const stale = Object.entries(inputs).filter(differs)
    if (stale.length > 0) store.set(Object.fromEntries(stale.map(([path, { value }]) => [path, value])), false)
    return store.useStore.subscribe(() => {
      const isMoved = Object.entries(inputs).some((entry) => store.getInput(entry[0])?.fromPanel && differs(entry))
      if (isMoved) latestOnMove.current(Object.fromEntries(Object.keys(inputs).map((path) => [path, store.get(path)])))
    })
  })
  // The panel follows its store by itself.
  return useMemo(
    () => <ControlPanel store={store} theme={theme} fill flat titleBar={false} hideCopyButton />,
    [store, theme],
  )
}

/**
 * A control for one field of a scene, whose value the caller keeps, as an editor with undo has to. Angles show in
 * degrees, and a number that is typed may go past its slider's ends.
 */
export function ValueControl({ name, label = name, parameter, value, onChange, theme }: ValueControlProps): ReactNode {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0)
  const [reach, setReach] = useState([Infinity, -Infinity])
  const given = value ?? parameter.default
  const isColor = parameter.kind === 'color' && !(parameter.spreads && typeof given === 'number')
  const unit = parameter.isAngle ? DEGREES : 1
  const decimals = parameter.isAngle ? SHOWN_DECIMALS.degrees : SHOWN_DECIMALS.plain
  const shown = isColor ? given : mapNumbers(given, (part) => Number((part * unit).toFixed(decimals)) + 0)
  if (typeof shown === 'number' && (shown < reach[0] || shown > reach[1])) {
    setReach([Math.min(shown, reach[0]), Math.max(shown, reach[1])])
  }

  const hints = hintsFor(parameter, unit, reach)
  const path = name.replaceAll('.', ' ')
  const control = controlFor(path, shown, { ...hints, label })
  if (!control) return null
  const limits = [(hints.min ?? -Infinity) * unit, (hints.max ?? Infinity) * unit]
  const inputs = Object.fromEntries(
    Object.entries(control.inputs).map(([place, input], index) => [
      place,
      {
        ...input,
        label: index ? 'Value' : label,
        ...(typeof input.value === 'number' && !input.options && { limits }),
      },
    ]),
  )

  const onMove = (panel: Record<string, unknown>): void => {
    const [before, exact] = [[shown].flat(), [given].flat()]
    // A component that wasn't moved keeps the digits that aren't shown.
    const toField = (part: number, axis: number): number =>
      part === before[axis]
        ? (exact[axis] as number)
        : unit === 1
          ? part
          : Number((part / unit).toFixed(SHOWN_DECIMALS.plain))
    onChange(mapNumbers(withoutNoise(control.read(panel)), toField))
    renderAgain()
  }
  // A path keeps its first type for the life of a store.
  const types = Object.entries(inputs).map(([place, { type }]) => place + type)
  return <HeldInputs key={types.join()} inputs={inputs} onMove={onMove} theme={theme} />
}
