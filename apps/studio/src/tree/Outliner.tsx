import { Camera, CloudSun, Copy, Group, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { ListBox, ListBoxItem } from 'react-aria-components'
import { read, type TreeNode } from '../editing/address.ts'
import { kindOf } from '../editing/labels.ts'
import { CommandButton } from '../shell/CommandButton.tsx'
import { COMMANDS } from '../shell/commands.ts'
import { select, useDocument } from '../store/document.ts'
import { ShapeTree } from './ShapeTree.tsx'
import './tree.css'

/** The inspector shows it while nothing is selected. */
const WORLD = 'world'

function StageList(): ReactNode {
  const selection = useDocument((state) => state.selection)
  // As text, so that dragging a light doesn't render the list.
  const lights = useDocument(({ scene }) => JSON.stringify(read(scene, 'lights'), ['type', 'shadow']))
  const rows = [
    { id: WORLD, label: 'Sky and air', icon: CloudSun },
    { id: 'camera', label: 'Camera and lens', icon: Camera },
    ...(JSON.parse(lights) as TreeNode[]).flatMap((light, index) =>
      light ? { id: `lights.${index}`, ...kindOf(light) } : [],
    ),
  ]
  return (
    <ListBox
      className="rows"
      aria-label="Stage"
      selectionMode="single"
      selectionBehavior="replace"
      selectedKeys={
        selection.length > 0 ? selection.filter((address) => rows.some(({ id }) => id === address)) : [WORLD]
      }
      onSelectionChange={(keys) => select([...(keys as Set<string>)].filter((id) => id !== WORLD))}
    >
      {rows.map(({ id, label, icon: Icon }) => (
        <ListBoxItem key={id} className="row" id={id} textValue={label}>
          <Icon aria-hidden />
          <span>{label}</span>
        </ListBoxItem>
      ))}
    </ListBox>
  )
}

export function Outliner(): ReactNode {
  return (
    <nav className="outliner" aria-label="The scene's parts">
      <header>
        <h2>Stage</h2>
      </header>
      <StageList />
      <header>
        <h2>Shapes</h2>
        <CommandButton command={COMMANDS.group} icon={Group} />
        <CommandButton command={COMMANDS.duplicate} icon={Copy} />
        <CommandButton command={COMMANDS.remove} icon={Trash2} />
      </header>
      <ShapeTree />
    </nav>
  )
}
