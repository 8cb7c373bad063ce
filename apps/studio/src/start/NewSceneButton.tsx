import { FilePlus2, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { ListBox, ListBoxItem } from 'react-aria-components'
import { plainName } from '../editing/labels.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { pictureOf } from './pictures.ts'
import { startScene } from './scenes.ts'
import './start.css'
import { type Branding, type Start, STARTS } from './starts.ts'

const FIRST_COLORS = ['#ff4f79', '#7a5cff', '#ffb13d']
const LOOP_SECONDS = 12

/** A preset mixes all its colours from three, and picks motions that can loop, only as it is made. */
function BrandingFields({ value, onChange }: { value: Branding; onChange: (next: Branding) => void }): ReactNode {
  const { colors = FIRST_COLORS } = value
  return (
    <div className="branding">
      <label>
        <input
          type="checkbox"
          checked={Boolean(value.colors)}
          onChange={({ target }) => onChange({ ...value, colors: target.checked ? colors : undefined })}
        />
        In my colours
      </label>
      {colors.map((color, index) => (
        <input
          key={index}
          type="color"
          aria-label={`Colour ${index + 1}`}
          value={color}
          onChange={({ target }) => onChange({ ...value, colors: colors.with(index, target.value) })}
        />
      ))}
      <label>
        <input
          type="checkbox"
          checked={Boolean(value.loop)}
          onChange={({ target }) => onChange({ ...value, loop: target.checked ? LOOP_SECONDS : undefined })}
        />
        As a seamless loop of {LOOP_SECONDS} seconds
      </label>
    </div>
  )
}

export function NewSceneButton(): ReactNode {
  const [isOpen, setIsOpen] = useState(false)
  const [branding, setBranding] = useState<Branding>({})
  const start = ({ id, create }: Start): void => {
    setIsOpen(false)
    startScene(id === 'blank' ? 'Untitled' : plainName(id), create(branding))
  }
  return (
    <>
      <Button variant="quiet" icon={FilePlus2} onPress={() => setIsOpen(true)}>
        New
      </Button>
      {isOpen && (
        <Dialog
          title="Start a new scene"
          size="large"
          onClose={() => setIsOpen(false)}
          actions={<BrandingFields value={branding} onChange={setBranding} />}
        >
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
