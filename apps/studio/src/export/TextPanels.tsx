// The ways to leave with text: JSX, the scene's file, and a link.
import { Copy, Download } from 'lucide-react'
import { type ClipboardEvent, type ReactNode, useEffect, useMemo, useState } from 'react'
import { stringifyScene, toJsx } from 'raymarch-kit/scene'
import { type NamedScene, writeLink } from '../library/link.ts'
import { Button } from '../ui/Button.tsx'
import { notify } from '../ui/Notices.tsx'
import { download, fileName } from './download.ts'

/** A dropped model is a line of megabytes, which a page takes seconds to lay out. */
const LONGEST_SHOWN_LINE = 400
/** Many chat apps cut a message at 4,000 characters. */
const LONGEST_SAFE_LINK = 4000

const abridged = (text: string): string =>
  text
    .split('\n')
    .map((line) => (line.length > LONGEST_SHOWN_LINE ? `${line.slice(0, LONGEST_SHOWN_LINE)}…` : line))
    .join('\n')

/** Where lines are abridged, copying takes the whole of each selected one. */
function copyInFull(event: ClipboardEvent<HTMLTextAreaElement>, text: string): void {
  const { value, selectionStart, selectionEnd } = event.currentTarget
  if (value === text) return
  const [first, last] = [selectionStart, selectionEnd].map((offset) => value.slice(0, offset).split('\n').length)
  event.clipboardData.setData(
    'text/plain',
    text
      .split('\n')
      .slice(first - 1, last)
      .join('\n'),
  )
  event.preventDefault()
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
    notify('Copied.')
  } catch {
    notify('This page may not use the clipboard. Select the text and copy it, or download it.', 'error')
  }
}

/** `write` throws for a scene that is past a file's limits. */
function Source({ write, saveAs, children }: { write: () => string; saveAs: string; children: ReactNode }): ReactNode {
  const text = useMemo(() => {
    try {
      return write()
    } catch (error) {
      return error as Error
    }
  }, [write])
  if (text instanceof Error) return <p role="alert">{text.message}</p>
  return (
    <>
      <p className="muted">{children}</p>
      <textarea
        className="export-stage"
        aria-label={saveAs}
        readOnly
        wrap="off"
        value={abridged(text)}
        onCopy={(event) => copyInFull(event, text)}
      />
      <div className="export-actions">
        <Button icon={Download} onPress={() => download(new Blob([text]), saveAs)}>
          Download
        </Button>
        <Button variant="primary" icon={Copy} onPress={() => copy(text)}>
          Copy
        </Button>
      </div>
    </>
  )
}

export function JsxPanel({ name, scene }: NamedScene): ReactNode {
  return (
    <Source write={() => toJsx(scene, { name })} saveAs={fileName(name, 'tsx')}>
      A React component for an app that has raymarch-kit. Put it in any positioned element, and it fills it behind the
      text.
    </Source>
  )
}

export function FilePanel({ name, scene }: NamedScene): ReactNode {
  return (
    <Source write={() => stringifyScene(scene)} saveAs={fileName(name, 'json')}>
      The whole scene, with its logos and models. The Studio opens it again, and a canvas takes it as its scene.
    </Source>
  )
}

export function LinkPanel({ name, scene }: NamedScene): ReactNode {
  const [link, setLink] = useState<string | Error>('')
  useEffect(() => {
    writeLink(name, scene).then(
      (fragment) => setLink(new URL(location.pathname + fragment, location.href).href),
      setLink,
    )
  }, [name, scene])
  if (link instanceof Error) return <p role="alert">{link.message}.</p>
  return (
    <>
      <p className="muted">
        The scene is in the link itself, and no server sees it. Whoever opens it gets a copy, without your later
        changes.
      </p>
      <textarea
        className="export-stage"
        aria-label="Link"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <div className="export-actions">
        {link.length > LONGEST_SAFE_LINK && (
          <p className="export-warning">
            It has {link.length.toLocaleString('en')} characters, and some chat apps would cut it short. The scene file
            is safer.
          </p>
        )}
        <Button variant="primary" icon={Copy} isDisabled={!link} onPress={() => copy(link)}>
          Copy
        </Button>
      </div>
    </>
  )
}
