import { Components, createPlugin, type LevaInputProps, useInputContext } from 'leva/plugin'
import { type ReactNode, useMemo, useState } from 'react'
import { resolveColor, toCssColor } from './css-color.ts'
import { PanelStyles } from './PanelStyles.tsx'

interface ColorSettings {
  /** The field may be emptied, which gives `''`. */
  clearable?: boolean
}

export interface ColorInputOptions extends ColorSettings {
  label?: string
  hint?: string
}

function readColor(text: unknown, { clearable }: ColorSettings): string | undefined {
  if (typeof text !== 'string') return undefined
  return clearable && text.trim() === '' ? '' : toCssColor(text)
}

function sanitize(text: unknown, settings: ColorSettings): string {
  const css = readColor(text, settings)
  if (css === undefined) throw new Error(`${String(text)} is not a colour`)
  return css
}

function ColorField(): ReactNode {
  const { id, label, value, displayValue, settings, onChange, onUpdate } =
    useInputContext<LevaInputProps<string, ColorSettings, string>>()
  const [refusal, setRefusal] = useState<{ text: string; kept: string }>()
  const hex = useMemo(() => resolveColor(value)?.getHexString(), [value])

  const commit = (text: string): void => {
    const css = readColor(text, settings)
    onChange(css ?? value)
    if (css === undefined) setRefusal({ text, kept: value })
    else onUpdate(css)
  }
  const edit = (text: string): void => {
    setRefusal(undefined)
    onChange(text)
  }
  const note =
    refusal?.kept === value
      ? `"${refusal.text}" is not a colour. Try #0a7d3b, teal or oklch(0.6 0.2 150).`
      : value && !hex && `This page has no value for ${value}, so the swatch is empty.`

  return (
    <Components.Row input>
      <PanelStyles />
      <Components.Label>{label}</Components.Label>
      <div className="raymarch-color" data-empty={!hex || undefined}>
        <input
          type="color"
          aria-label="Colour picker"
          value={`#${hex ?? '808080'}`}
          onChange={({ target }) => commit(target.value)}
        />
        <Components.String id={id} displayValue={displayValue} onChange={edit} onUpdate={commit} />
        {settings.clearable && (
          <button type="button" aria-label="Remove this colour" disabled={!value} onClick={() => commit('')}>
            ×
          </button>
        )}
      </div>
      <p className="raymarch-note" role="status">
        {note}
      </p>
    </Components.Row>
  )
}

const plugin = /* @__PURE__ */ createPlugin<{ color: string } & ColorSettings, string, ColorSettings>({
  component: ColorField,
  normalize: ({ color, ...settings }) => ({ value: color, settings }),
  sanitize,
})

/** An input for Leva's `useControls` that takes any CSS colour, and says why when it refuses one. */
export function colorInput(
  color: string,
  { clearable, ...options }: ColorInputOptions = {},
): ReturnType<typeof plugin> {
  return { ...plugin({ color, clearable }), ...options }
}
