import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

export function Title({
  icon: Icon,
  note,
  children,
}: {
  icon: LucideIcon
  note: string
  children: ReactNode
}): ReactNode {
  return (
    <header>
      <Icon aria-hidden />
      {children}
      <p className="muted">{note}</p>
    </header>
  )
}
