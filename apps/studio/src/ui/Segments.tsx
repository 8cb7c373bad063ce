import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components'
import { Tip } from './Button.tsx'

export interface Segment<Value> {
  value: Value
  label: string
  /** With an icon, the label shows only as a tip. */
  icon?: LucideIcon
  shortcut?: string
}

interface SegmentsProps<Value> {
  label: string
  options: readonly Segment<Value>[]
  value: Value
  onChange: (value: Value) => void
}

/** A row of buttons, of which one is chosen. */
export function Segments<Value extends string>({ label, options, value, onChange }: SegmentsProps<Value>): ReactNode {
  return (
    <ToggleButtonGroup
      className="segments"
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([chosen]) => onChange(chosen as Value)}
    >
      {options.map(({ value: id, label: name, icon: Icon, shortcut }) =>
        Icon ? (
          <Tip key={id} label={name} shortcut={shortcut}>
            <ToggleButton id={id} aria-label={name} data-icon-only>
              <Icon aria-hidden />
            </ToggleButton>
          </Tip>
        ) : (
          <ToggleButton key={id} id={id}>
            {name}
          </ToggleButton>
        ),
      )}
    </ToggleButtonGroup>
  )
}
