import { ChevronDown, MonitorSmartphone, Redo2, Share, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { ExportDialog } from '../export/ExportDialog.tsx'
import { SceneMenu } from '../library/SceneMenu.tsx'
import { PreviewDialog } from '../preview/PreviewDialog.tsx'
import { NewSceneButton } from '../start/NewSceneButton.tsx'
import { useDocument } from '../store/document.ts'
import { Button } from '../ui/Button.tsx'
import { DialogButton } from '../ui/DialogButton.tsx'
import { Menu, type MenuGroup } from '../ui/Menu.tsx'
import { CommandButton } from './CommandButton.tsx'
import { canRun, type Command, COMMANDS, shortcutOf } from './commands.ts'
import icon from './icon.svg'

function editMenu(): MenuGroup[] {
  const { duplicate, rename, hide, remove, group, ungroup, up, down, selectAll, deselect, look, camera } = COMMANDS
  const groups: Command[][] = [
    [duplicate, rename, hide, remove],
    [group, ungroup, up, down],
    [selectAll, deselect, look, camera],
  ]
  return groups.map((commands) => ({
    entries: commands.map((command) => ({ ...command, note: shortcutOf(command), isDisabled: !canRun(command) })),
  }))
}

function History(): ReactNode {
  const canUndo = useStore(useDocument.temporal, ({ pastStates }) => pastStates.length > 0)
  const canRedo = useStore(useDocument.temporal, ({ futureStates }) => futureStates.length > 0)
  return (
    <>
      <CommandButton command={COMMANDS.undo} icon={Undo2} isDisabled={!canUndo} />
      <CommandButton command={COMMANDS.redo} icon={Redo2} isDisabled={!canRedo} />
    </>
  )
}

export function TopBar(): ReactNode {
  return (
    <header className="top-bar">
      <div>
        <h1>
          <img src={icon} alt="" /> Studio
        </h1>
        <NewSceneButton />
        <Menu groups={editMenu}>
          <Button variant="quiet">
            Edit <ChevronDown aria-hidden />
          </Button>
        </Menu>
        <History />
      </div>
      <SceneMenu />
      <div>
        <DialogButton icon={MonitorSmartphone} dialog={PreviewDialog}>
          Preview
        </DialogButton>
        <DialogButton variant="primary" icon={Share} dialog={ExportDialog}>
          Export
        </DialogButton>
      </div>
    </header>
  )
}
