import { Copy, Download, FolderOpen, Trash2, Undo2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button as AriaButton, FileTrigger } from 'react-aria-components'
import { useHeldViewport } from '../preview/useHeldViewport.ts'
import { Button, IconButton } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { notify } from '../ui/Notices.tsx'
import { firstScene, library, useLibrary } from './connect.ts'
import { downloadEntry } from './download-entry.ts'
import { readStored } from './Draft.ts'
import { openFile } from './incoming.ts'
import type { Entry } from './Shelf.ts'
import { Thumbnail } from './Thumbnail.tsx'

interface Deleted {
  readonly name: string
  readonly bringBack: () => Promise<void>
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

const report = (error: unknown): void => notify(`${(error as Error).message}.`, 'error')

/** Every scene that this browser keeps. */
export function SceneList({ onClose }: { onClose: () => void }): ReactNode {
  const entries = useLibrary((state) => state.entries)
  const openKey = useLibrary((state) => state.current?.key)
  const [deleted, setDeleted] = useState<readonly Deleted[]>([])
  useHeldViewport()

  async function open(entry: Entry): Promise<void> {
    if (await library.open(entry)) onClose()
  }

  async function duplicate(entry: Entry): Promise<void> {
    await library.add(entry.name, readStored(await library.fileOf(entry)))
    onClose()
  }

  async function remove(entry: Entry): Promise<void> {
    const bringBack = await library.remove(entry, firstScene())
    setDeleted((others) => [...others, { name: entry.name, bringBack }])
  }

  function undoDelete(): void {
    deleted.at(-1)!.bringBack().catch(report)
    setDeleted(deleted.slice(0, -1))
  }

  function choose(files: FileList | null): void {
    for (const file of files ?? []) void openFile(file)
    onClose()
  }

  return (
    <Dialog
      title="Your scenes"
      size="large"
      onClose={onClose}
      actions={
        <>
          <p className="muted scene-list-note">
            They are kept in this browser only. Download one to keep it elsewhere.
          </p>
          {deleted.length > 0 && (
            <Button icon={Undo2} onPress={undoDelete}>
              Bring back “{deleted.at(-1)!.name}”
            </Button>
          )}
          <FileTrigger allowsMultiple onSelect={choose}>
            <Button icon={FolderOpen}>Open a scene file</Button>
          </FileTrigger>
        </>
      }
    >
      <ul className="scene-list">
        {entries.map((entry, index) => (
          // Two tabs that closed together may have left two entries with one id.
          <li key={entries.findIndex(({ id }) => id === entry.id) === index ? entry.id : entry.key}>
            <AriaButton
              aria-label={`Open ${entry.name}`}
              aria-current={entry.key === openKey}
              onPress={() => open(entry)}
            >
              <Thumbnail entry={entry} />
              <b>{entry.name}</b>
            </AriaButton>
            <div>
              <time className="muted">{WHEN.format(entry.savedAt)}</time>
              <IconButton
                icon={Copy}
                label={`Duplicate ${entry.name}`}
                onPress={() => duplicate(entry).catch(report)}
              />
              <IconButton icon={Download} label={`Download ${entry.name}`} onPress={() => downloadEntry(entry)} />
              <IconButton icon={Trash2} label={`Delete ${entry.name}`} onPress={() => remove(entry).catch(report)} />
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
