import type { ReactNode } from 'react'
import { ValueControl } from 'raymarch-kit/leva'
import { chooseValue } from '../editing/files.ts'
import { fontNameOf, FONTS } from '../editing/fonts.ts'
import { Button } from '../ui/Button.tsx'
import type { EditorProps } from './FieldRow.tsx'
import { LEVA_THEME } from './leva-theme.ts'

/** Whether it is a file inside the scene, or is still waiting for one. */
function isEmbedded({ file, parameter, value, inherited }: EditorProps): boolean {
  const shown = value ?? inherited
  if (!file || parameter.kind !== 'other') return false
  return typeof shown !== 'string' || /^\s*(data:|<)/.test(shown)
}

function FileChip({ name, label, value, file, onChange }: EditorProps): ReactNode {
  const text = typeof value === 'string' ? value : ''
  return (
    <p className="heading">
      {label}
      <Button aria-label={`Choose a file for ${name}`} onPress={() => chooseValue(file!, onChange)}>
        {text.startsWith('data:image/') && <img src={text} alt="" />}
        {text ? `${Math.ceil(text.length / 1000)} kB · Replace…` : 'Choose…'}
      </Button>
    </p>
  )
}

/** The control for one plain value. */
export function Control(props: EditorProps): ReactNode {
  const { name, label, field, parameter, value, inherited, isRequired, onChange } = props
  const given = value ?? inherited
  const common = { name, label, theme: LEVA_THEME }
  if (isEmbedded(props)) return <FileChip {...props} value={given} />
  if (parameter.optional && given === undefined) {
    return (
      <p className="heading">
        {label}
        <Button aria-label={`Set ${name}`} onPress={() => onChange(parameter.default)}>
          Not set
        </Button>
      </p>
    )
  }
  if (field === 'font' && fontNameOf(given)) {
    const fonts = { ...parameter, kind: 'choice' as const, words: Object.keys(FONTS) }
    return (
      <ValueControl
        {...common}
        parameter={fonts}
        value={fontNameOf(given)}
        onChange={(font) => onChange(FONTS[font as string])}
      />
    )
  }
  return (
    <ValueControl
      {...common}
      parameter={parameter.kind === 'list' ? parameter.item! : parameter}
      value={given ?? parameter.default ?? ''}
      onChange={(next) => onChange(next === '' && !isRequired ? undefined : next)}
    />
  )
}
