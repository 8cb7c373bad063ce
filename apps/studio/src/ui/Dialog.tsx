import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { Button } from './Button.tsx'

export interface DialogProps {
  title: string
  /** Escape, the close button and a click outside all call it. */
  onClose: () => void
  size?: 'small' | 'medium' | 'large'
  /** The buttons along its foot. */
  actions?: ReactNode
  children: ReactNode
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, onClose, size = 'medium', actions, children }: DialogProps): ReactNode {
  return (
    <ModalOverlay className="dialog-overlay" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="dialog" data-size={size}>
        <AriaDialog>
          <header>
            <Heading slot="title">{title}</Heading>
            <Button variant="quiet" icon={X} aria-label="Close" data-icon-only onPress={onClose} />
          </header>
          <div className="dialog-body">{children}</div>
          {actions && <footer>{actions}</footer>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}
