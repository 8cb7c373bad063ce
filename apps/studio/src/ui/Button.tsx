import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import {
  Button as AriaButton,
  type ButtonProps as AriaButtonProps,
  Tooltip,
  TooltipTrigger,
} from 'react-aria-components'

export interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger'
  icon?: LucideIcon
  children?: ReactNode
}

export function Button({ variant = 'plain', icon: Icon, children, ...props }: ButtonProps): ReactNode {
  return (
    <AriaButton className="button" data-variant={variant} {...props}>
      {Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  )
}

interface TipProps {
  label: string
  shortcut?: string
  children: ReactNode
}

/** Names the button inside it on hover and on focus. */
export function Tip({ label, shortcut, children }: TipProps): ReactNode {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      {children}
      <Tooltip className="tooltip" offset={6} placement="bottom">
        {label}
        {shortcut && <kbd>{shortcut}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  )
}

/** A button that shows only its icon. */
export function IconButton({ label, shortcut, ...props }: ButtonProps & Omit<TipProps, 'children'>): ReactNode {
  return (
    <Tip label={label} shortcut={shortcut}>
      <Button variant="quiet" aria-label={label} data-icon-only {...props} />
    </Tip>
  )
}
