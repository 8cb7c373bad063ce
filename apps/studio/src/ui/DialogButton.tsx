import { type ComponentType, type ReactNode, useState } from 'react'
import { Button, type ButtonProps } from './Button.tsx'

/** A button that opens a dialog, which is mounted only while it is open. */
export function DialogButton({
  dialog: Dialog,
  ...props
}: ButtonProps & { dialog: ComponentType<{ onClose: () => void }> }): ReactNode {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <Button {...props} onPress={() => setIsOpen(true)} />
      {isOpen && <Dialog onClose={() => setIsOpen(false)} />}
    </>
  )
}
