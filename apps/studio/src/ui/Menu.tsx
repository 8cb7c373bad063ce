import type { LucideIcon } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import {
  Header,
  Menu as AriaMenu,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  type PopoverProps,
  Separator,
} from 'react-aria-components'

export interface MenuEntry {
  label: string
  icon?: LucideIcon
  /** A shortcut, or a few words on what it does. */
  note?: string
  hint?: string
  isDisabled?: boolean
  run: () => void
}

export interface MenuGroup {
  title?: string
  entries: readonly MenuEntry[]
}

interface MenuProps {
  /** Called only while the menu is open. */
  groups: () => readonly MenuGroup[]
  placement?: PopoverProps['placement']
  /** The button that opens it. */
  children: ReactNode
}

function Entries({ groups }: Pick<MenuProps, 'groups'>): ReactNode {
  const filled = groups().filter(({ entries }) => entries.length > 0)
  return (
    <AriaMenu className="menu">
      {filled.map(({ title, entries }, index) => (
        <Fragment key={entries[0].label}>
          {index > 0 && <Separator />}
          <MenuSection>
            {title && <Header>{title}</Header>}
            {entries.map(({ label, icon: Icon, note, hint, isDisabled, run }) => (
              <MenuItem key={label} textValue={label} isDisabled={isDisabled} onAction={run}>
                {Icon && <Icon aria-hidden />}
                <span title={hint}>{label}</span>
                {note && <kbd aria-hidden>{note}</kbd>}
              </MenuItem>
            ))}
          </MenuSection>
        </Fragment>
      ))}
    </AriaMenu>
  )
}

export function Menu({ groups, placement = 'bottom start', children }: MenuProps): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement={placement}>
        <Entries groups={groups} />
      </Popover>
    </MenuTrigger>
  )
}
