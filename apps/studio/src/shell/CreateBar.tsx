import { Blend, Import, Paintbrush, Plus, Sparkles, SquaresSubtract, Type } from 'lucide-react'
import type { ReactNode } from 'react'
import { declarations } from 'raymarch-kit/scene'
import { addLightOf, addShape, NEEDS_FILE, wrapIn } from '../editing/adding.ts'
import { addFiles, chooseFiles, IMAGE_TYPES, MODEL_TYPES } from '../editing/files.ts'
import { kindOf } from '../editing/labels.ts'
import { useDocument } from '../store/document.ts'
import { Button, Tip } from '../ui/Button.tsx'
import { Menu, type MenuEntry, type MenuGroup } from '../ui/Menu.tsx'
import { CommandButton } from './CommandButton.tsx'
import { COMMANDS, hasNodes } from './commands.ts'

/** These have buttons of their own. */
const ON_THE_BAR = ['extrude', 'subtract', 'paint']

function nodeEntries(role: string, run: (type: string) => void): MenuEntry[] {
  return Object.entries(declarations.nodes)
    .filter(([type, node]) => node.role === role && ![...ON_THE_BAR, ...NEEDS_FILE].includes(type))
    .map(([type, { description }]) => ({ ...kindOf({ type }), hint: description, run: () => run(type) }))
}

const addMenu = (): MenuGroup[] => [
  { title: 'Shapes', entries: nodeEntries('shape', addShape) },
  {
    title: 'Lights',
    entries: Object.keys(declarations.lights).map((type) => ({ ...kindOf({ type }), run: () => addLightOf(type) })),
  },
]

const effectMenu = (): MenuGroup[] => [
  { title: 'Combine', entries: nodeEntries('boolean', (type) => wrapIn(type)) },
  { title: 'Reshape', entries: nodeEntries('modifier', (type) => wrapIn(type)) },
]

/** Adds things, and puts the selection into groups. Its menus come from the declarations. */
export function CreateBar(): ReactNode {
  const canWrap = useDocument(hasNodes)
  return (
    <div className="floating create-bar" role="group" aria-label="Create">
      <Menu groups={addMenu}>
        <Button variant="primary" icon={Plus}>
          Add
        </Button>
      </Menu>
      <Button variant="quiet" icon={Type} onPress={() => addShape('extrude')}>
        Text
      </Button>
      <Tip label="An SVG, an image or a glTF model. You can drop one too.">
        <Button variant="quiet" icon={Import} onPress={() => chooseFiles(`${IMAGE_TYPES},${MODEL_TYPES}`, addFiles)}>
          Import
        </Button>
      </Tip>
      <hr />
      <CommandButton command={COMMANDS.blend} icon={Blend} hint="Melt the selected shapes together" />
      <CommandButton
        command={COMMANDS.carve}
        icon={SquaresSubtract}
        hint="Cut the others out of the first that you selected"
      />
      <CommandButton
        command={COMMANDS.paint}
        icon={Paintbrush}
        hint="Colour the first that you selected where the others touch it"
      />
      <Menu groups={effectMenu} placement="bottom end">
        <Button variant="quiet" icon={Sparkles} isDisabled={!canWrap}>
          Effect
        </Button>
      </Menu>
    </div>
  )
}
