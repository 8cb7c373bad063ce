import { Activity, CircleStop, Diamond, Ellipsis, FolderOpen, type LucideIcon, RotateCcw } from 'lucide-react'
import { memo, type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react'
import type { Parameter } from 'raymarch-kit/scene'
import type { Holder } from '../editing/address.ts'
import { chooseValue, type FileKind } from '../editing/files.ts'
import { fontNameOf, FONTS } from '../editing/fonts.ts'
import { motionChoices, stillValue } from '../editing/motions.ts'
import { joinThemes, splitThemes } from '../editing/themed.ts'
import { moves } from '../editing/values.ts'
import { usePlayback } from '../store/playback.ts'
import { Button } from '../ui/Button.tsx'
import { Menu, type MenuEntry, type MenuGroup } from '../ui/Menu.tsx'

export interface EditorProps {
  /** In full, such as "Position To". No other row has it. */
  name: string
  label: string
  /** Its name in the scene, if it has one. */
  field?: string
  parameter: Parameter
  /** `undefined` if it isn't given. */
  value: unknown
  /** What a group around it passes on. */
  inherited?: unknown
  isRequired?: boolean
  /** Set if it can come from a file. */
  file?: FileKind
  /** For its menu. */
  actions?: readonly MenuEntry[]
  /** `undefined` takes the field away. */
  onChange: (value: unknown) => void
}

export function withField(holder: Holder, name: string, value: unknown): Holder {
  return Object.fromEntries(Object.entries({ ...holder, [name]: value }).filter(([, each]) => each !== undefined))
}

function colorForms(color: unknown, takesStrength?: boolean): Holder {
  if (takesStrength && typeof color === 'number') return { 'Use a colour': '#ffffff' }
  const themes = splitThemes(color)
  return {
    ...(themes && { 'Use one colour on all pages': themes[0] }),
    ...(!themes &&
      typeof color === 'string' &&
      color !== 'source' && { 'Use another colour on dark pages': joinThemes(color, color) }),
    ...(takesStrength && { 'Use a strength': 0.5 }),
  }
}

/** Other ways to spell the value, by their labels. */
function formsOf({ field, parameter: { kind, spreads }, value, inherited, parameter }: EditorProps): Holder {
  const shown = value ?? inherited ?? parameter.default
  if (field === 'font') return fontNameOf(shown) ? { 'Type a CSS font': '700 160px Inter, sans-serif' } : FONTS
  if (field === 'text') return { 'Add a line': `${shown as string}\nMore` }
  if (field === 'environment') return { 'Reflect the sky': 'sky', 'Reflect a studio': 'studio' }
  if (moves(shown)) return {}
  if (kind === 'color') return colorForms(shown, spreads)
  if (kind !== 'vector' || !spreads) return {}
  const isOne = typeof shown === 'number'
  return isOne
    ? { 'Set each axis apart': [shown, shown, shown] }
    : { 'Use one number for all axes': (shown as number[])[0] }
}

function menuOf(props: EditorProps): MenuGroup[] {
  const { parameter, value, inherited, isRequired, file, actions = [], onChange } = props
  const shown = value ?? inherited ?? parameter.default
  const isWord = parameter.words?.includes(shown as string)
  const motions = (isWord ? [] : motionChoices(parameter, shown)).map(({ label, motion, needsPlay }) => ({
    label,
    run() {
      onChange(motion)
      if (needsPlay) usePlayback.setState({ isPlaying: true })
    },
  }))
  const entries = [
    ...Object.entries(formsOf(props)).map(([label, form]) => ({ label, run: () => onChange(form) })),
    file && { label: 'Choose a file…', icon: FolderOpen, run: () => chooseValue(file, onChange) },
    moves(shown) && { label: 'Stop moving', icon: CircleStop, run: () => onChange(stillValue(parameter, shown)) },
    !isRequired && { label: 'Reset', icon: RotateCcw, isDisabled: value === undefined, run: () => onChange(undefined) },
    ...actions,
  ]
  return [{ title: 'Motion', entries: motions }, { entries: entries.filter((entry) => typeof entry === 'object') }]
}

interface OptionsProps {
  name: string
  icon: LucideIcon
  latest: RefObject<EditorProps>
}

/** It reads the value only as it opens, so a drag doesn't render it. */
const Options = memo(function Options({ name, icon, latest }: OptionsProps): ReactNode {
  return (
    <Menu groups={() => menuOf(latest.current)} placement="bottom end">
      <Button variant="quiet" icon={icon} aria-label={`${name} options`} data-icon-only />
    </Menu>
  )
})

/** A control, and beside it the menu that gives its value a motion or takes the value away. */
export function FieldRow({ children, ...props }: EditorProps & { children: ReactNode }): ReactNode {
  const { name, parameter, value, isRequired, file, actions = [] } = props
  const latest = useRef(props)
  useLayoutEffect(() => void (latest.current = props))
  const canMove = ['number', 'vector', 'color'].includes(parameter.kind) && !parameter.isFixed
  const hasMenu =
    canMove || !isRequired || file !== undefined || props.field === 'text' || actions.length > 0 || moves(value)
  return (
    <div className="field-row" data-given={value !== undefined || undefined} data-moves={moves(value) || undefined}>
      {children}
      {hasMenu && <Options name={name} icon={moves(value) ? Activity : canMove ? Diamond : Ellipsis} latest={latest} />}
    </div>
  )
}
