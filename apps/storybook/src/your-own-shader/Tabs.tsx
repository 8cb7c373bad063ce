import type { ChangeEvent, ReactNode } from 'react'
import { type Draft, NEW_TABS } from './draft.ts'

interface TabsProps {
  draft: Draft
  shown: string
  /** The tab that has a mistake. */
  wrong?: string
  onShow: (title: string) => void
  onChange: (draft: Draft) => void
  onOpen: (file: File) => void
}

export function Tabs({ draft, shown, wrong, onShow, onChange, onOpen }: TabsProps): ReactNode {
  const addable = draft.passes ? [] : Object.keys(NEW_TABS).filter((title) => !(title in draft.tabs))
  const add = (title: string): void => {
    onChange({ tabs: { ...draft.tabs, [title]: NEW_TABS[title] } })
    onShow(title)
  }
  const open = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (target.files?.[0]) onOpen(target.files[0])
    // Otherwise choosing the same file again, after an edit, would be no change.
    target.value = ''
  }
  return (
    <div className="playground-tabs">
      {Object.keys(draft.tabs).map((title) => (
        <button
          key={title}
          type="button"
          className="lesson-button"
          aria-pressed={title === shown}
          data-wrong={title === wrong}
          onClick={() => onShow(title)}
        >
          {title}
        </button>
      ))}
      {addable.length > 0 && (
        <select className="lesson-button" aria-label="Add a tab" value="" onChange={({ target }) => add(target.value)}>
          <option value="">Add a tab</option>
          {addable.map((title) => (
            <option key={title}>{title}</option>
          ))}
        </select>
      )}
      <label className="lesson-button">
        Open a file
        <input type="file" onChange={open} />
      </label>
    </div>
  )
}
