import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { create } from 'zustand'
import { Button } from './Button.tsx'

interface Notice {
  text: string
  tone: 'info' | 'warning' | 'error'
}

const SHOWN_MS = 6000

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }))

function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }))
}

/** Tells the user something. An error stays until it is dismissed. */
export function notify(text: string, tone: Notice['tone'] = 'info'): void {
  const notice = { text, tone }
  useNotices.setState(({ notices }) => ({ notices: [...notices.filter((each) => each.text !== text), notice] }))
  if (tone !== 'error') setTimeout(() => dismiss(notice), SHOWN_MS)
}

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices)
  return (
    // The attribute keeps them within reach while a modal dialog is open.
    <div className="notices" role="status" data-react-aria-top-layer>
      {notices.map((notice) => (
        <div key={notice.text} className="notice" data-tone={notice.tone}>
          <p role={notice.tone === 'error' ? 'alert' : undefined}>{notice.text}</p>
          <Button variant="quiet" icon={X} aria-label="Dismiss" data-icon-only onPress={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  )
}
