import type { ReactNode } from 'react'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { useQuestions } from './incoming.ts'

const LONGEST_SHOWN_URL = 300

/** A URL as the browser would read it, so that no spelling hides its host. */
function Address({ url }: { url: string }): ReactNode {
  const { host = '', href = url } = URL.parse(url, document.baseURI) ?? {}
  return (
    <li>
      <b>{host}</b> <span className="muted">{href.slice(0, LONGEST_SHOWN_URL)}</span>
    </li>
  )
}

/** Asks before a scene from a link or a file runs its GLSL or fetches its URLs. */
export function Consent(): ReactNode {
  const question = useQuestions(({ questions }) => questions.at(0))
  if (!question) return null
  const { name, shaders, urls, answer } = question
  return (
    <Dialog
      title={`Open “${name}”?`}
      onClose={() => answer(false)}
      actions={
        <>
          <Button onPress={() => answer(false)}>Don't open</Button>
          <Button variant="primary" onPress={() => answer(true)}>
            Allow and open
          </Button>
        </>
      }
    >
      <div className="consent">
        <p>Open it only if you trust whoever sent it. Nothing of it has run or been fetched so far.</p>
        {shaders.length > 0 && (
          <section>
            <h3>It runs its own code on your graphics card</h3>
            <p className="muted">
              That code can't reach your files or the web, but it can freeze this tab or your screen.
            </p>
            <details>
              <summary>Show the code</summary>
              <pre tabIndex={0}>{shaders.join('\n\n')}</pre>
            </details>
          </section>
        )}
        {urls.length > 0 && (
          <section>
            <h3>It fetches {urls.length === 1 ? 'a file' : `${urls.length} files`} from the web</h3>
            <p className="muted">Whoever runs these servers will learn your IP address, and when you opened it.</p>
            <ul>
              {urls.map((url) => (
                <Address key={url} url={url} />
              ))}
            </ul>
          </section>
        )}
      </div>
    </Dialog>
  )
}
