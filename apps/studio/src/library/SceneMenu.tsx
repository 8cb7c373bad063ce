import { Check, LayoutGrid, TriangleAlert } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { DialogButton } from '../ui/DialogButton.tsx'
import { library, useLibrary } from './connect.ts'
import { Consent } from './Consent.tsx'
import { LONGEST_NAME } from './names.ts'
import { SceneList } from './SceneList.tsx'
import { StorageWarning } from './StorageWarning.tsx'
import './library.css'

function NameField(): ReactNode {
  const name = useLibrary((state) => state.current?.name ?? '')
  // The library tidies a name, which would take away a space as soon as it was typed.
  const [typed, setTyped] = useState<string>()
  return (
    <input
      className="field scene-name"
      aria-label="Scene name"
      maxLength={LONGEST_NAME}
      spellCheck={false}
      value={typed ?? name}
      onChange={({ target }) => {
        setTyped(target.value)
        library.rename(target.value)
      }}
      onBlur={() => setTyped(undefined)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  )
}

function SaveStatus(): ReactNode {
  const status = useLibrary(({ problem, isSaved }) => (problem ? 'failed' : isSaved ? 'saved' : 'saving'))
  // A save takes a moment, so only the icon tells of it: words would flicker through a drag.
  return (
    <span className="save-status muted" data-status={status}>
      {status === 'failed' ? <TriangleAlert aria-hidden /> : <Check aria-hidden />}
      {status === 'failed' ? 'Not saved' : 'Saved'}
    </span>
  )
}

/** The open scene's name, whether it is saved, and the way to the others. */
export function SceneMenu(): ReactNode {
  return (
    <div className="scene-menu">
      <DialogButton variant="quiet" icon={LayoutGrid} dialog={SceneList}>
        Your scenes
      </DialogButton>
      <NameField />
      <SaveStatus />
      <Consent />
      <StorageWarning />
    </div>
  )
}
