import { FilePlus2, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { ListBox, ListBoxItem } from 'react-aria-components'
import * as presets from 'raymarch-kit/presets'
import { parseScene, type Preset, type SceneFile } from 'raymarch-kit/scene'
import { plainName } from '../editing/labels.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { pictureOf } from './pictures.ts'
import { startScene } from './scenes.ts'
import './start.css'
import { blankScene, starterScene } from './starter.ts'

interface Start {
  id: string
  create: () => SceneFile
}

const isBranded = ({ knobs }: Preset): number => Number('colors' in knobs)

/** The gallery's presets come before those that teach. */
export const STARTS: readonly Start[] = [
  { id: 'blank', create: blankScene },
  { id: 'starter', create: starterScene },
  ...(Object.values(presets) as object[] as Preset[])
    .toSorted((first, second) => isBranded(second) - isBranded(first))
    .map((preset) => ({ id: preset.id, create: () => parseScene(preset()) })),
]

export function NewSceneButton(): ReactNode {
  const [isOpen, setIsOpen] = useState(false)
  const start = ({ id, create }: Start): void => {
    setIsOpen(false)
    startScene(id === 'blank' ? 'Untitled' : plainName(id), create())
  }
  return (
    <>
      <Button variant="quiet" icon={FilePlus2} onPress={() => setIsOpen(true)}>
        New
      </Button>
      {isOpen && (
        <Dialog title="Start a new scene" size="large" onClose={() => setIsOpen(false)}>
          <ListBox className="starts" aria-label="Starting points" layout="grid" autoFocus="first">
            {STARTS.map((each) => (
              <ListBoxItem key={each.id} textValue={each.id} onAction={() => start(each)}>
                <div style={{ backgroundImage: pictureOf(each.id) }}>{each.id === 'blank' && <Plus aria-hidden />}</div>
                {plainName(each.id)}
              </ListBoxItem>
            ))}
          </ListBox>
        </Dialog>
      )}
    </>
  )
}
