import { useLayoutEffect, useMemo } from 'react'
import type { ShaderMaterial } from 'three'
import { controlFor } from './controls.ts'
import type { Range } from './inputs.ts'
import { inTypeOf, readValues, writeValues } from './material-values.ts'
import { plainFields } from './motion-fields.ts'
import { toCode } from './to-code.ts'
import { type PanelOptions, usePanel, withTweaks } from './usePanel.ts'

type Settings = Range & { label?: string }

export interface MaterialControlsOptions extends PanelOptions {
  /** Ranges and labels by uniform. A ShaderMaterial's uniform may carry them beside its `value` instead. */
  settings?: Record<string, Settings>
}

/** The uniforms that the shader declares as whole numbers. */
function integersOf({ fragmentShader }: ShaderMaterial): string[] {
  const declarations = fragmentShader.matchAll(/\buniform\s+(?:\w+p\s+)?(?:u?int|[iu]vec\d)\s+([^;]+)/g)
  return [...declarations].flatMap(([, names]) => names.match(/\w+/g) ?? [])
}

const hasControl = (name: string, value: unknown): boolean =>
  plainFields({ keys: [], path: name, value }).some((field) => controlFor(field.path, field.value, field.hints))

/** Makes a Leva panel for a ShaderMaterial's uniforms, or a ShadertoyMaterial's extra ones. Unmounting undoes its tweaks. */
export function useMaterialControls(material: ShaderMaterial, { store, settings }: MaterialControlsOptions = {}): void {
  const names = Object.keys(readValues(material)).join()
  // oxlint-disable-next-line react/exhaustive-deps -- read again only for other names, since the values are ours to change
  const starts = useMemo(() => readValues(material), [material, names])
  const integers = integersOf(material)
  const fields = Object.entries(starts).map(([name, value]) => {
    const { min, max, step, label } = { ...(material.uniforms[name] as Settings), ...settings?.[name] }
    return { keys: [name], path: name, value, hints: { min, max, step, label, integer: integers.includes(name) } }
  })
  const shown = Object.fromEntries(Object.entries(starts).filter(([name, value]) => hasControl(name, value)))
  const tweaks = usePanel('uniforms', fields, { code: (moved) => toCode(withTweaks(shown, moved)) }, store)

  useLayoutEffect(() => {
    const before = readValues(material)
    const tweaked = withTweaks(starts, tweaks)
    const moved = tweaks.map(({ keys: [name] }) => [name, inTypeOf(starts[name], tweaked[name])] as const)
    writeValues(material, Object.fromEntries(moved))
    return () => {
      const now = readValues(material)
      const stillOurs = moved.filter(([name, value]) => now[name] === value)
      writeValues(material, Object.fromEntries(stillOurs.map(([name]) => [name, before[name]])))
    }
  }, [material, starts, tweaks])
}
