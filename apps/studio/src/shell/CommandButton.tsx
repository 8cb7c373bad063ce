import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useDocument } from '../store/document.ts'
import { Button, IconButton, Tip } from '../ui/Button.tsx'
import { canRun, type Command, shortcutOf } from './commands.ts'

interface CommandButtonProps {
  command: Command
  icon: LucideIcon
  /** With one, the button shows its label, and this is its tip. */
  hint?: string
  isDisabled?: boolean
}

export function CommandButton({ command, icon, hint, isDisabled }: CommandButtonProps): ReactNode {
  const isEnabled = useDocument((state) => canRun(command, state))
  const props = { icon, isDisabled: isDisabled || !isEnabled, onPress: () => command.run() }
  if (!hint) return <IconButton label={command.label} shortcut={shortcutOf(command)} {...props} />
  return (
    <Tip label={hint} shortcut={shortcutOf(command)}>
      <Button variant="quiet" {...props}>
        {command.label}
      </Button>
    </Tip>
  )
}
