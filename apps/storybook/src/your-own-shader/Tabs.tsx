import type { ReactNode } from 'react'
import { SHADERTOY_TABS } from 'raymarch-kit/three'
import { type Draft, NEW_TABS, type TabName, tabsOf } from './draft.ts'

interface TabsProps {
  draft: Draft
  shown: TabName
  /** The title of the tab that has a mistake. */
  wrong?: string
  onShow: (name: TabName) => void
  onAdd: (name: TabName) => void
  onRemove: (name: TabName) => void
}

export function Tabs({ draft, shown, wrong, onShow, onAdd, onRemove }: TabsProps): ReactNode {
  const addable = (Object.keys(NEW_TABS) as TabName[]).filter((name) => !draft.tabs[name])
  return (
    <div className="playground-bar playground-tabs">
      {tabsOf(draft).map((name) => (
        <span key={name} className="playground-tab">
          <button
            type="button"
            aria-pressed={name === shown}
            data-wrong={SHADERTOY_TABS[name] === wrong}
            onClick={() => onShow(name)}
          >
            {SHADERTOY_TABS[name]}
          </button>
          {name !== 'image' && (
            <button type="button" aria-label={`Remove ${SHADERTOY_TABS[name]}`} onClick={() => onRemove(name)}>
              ×
            </button>
          )}
        </span>
      ))}
      {addable.length > 0 && (
        <select
          className="lesson-button"
          aria-label="Add a tab"
          value=""
          onChange={({ target }) => onAdd(target.value as TabName)}
        >
          <option value="">Add a tab</option>
          {addable.map((name) => (
            <option key={name} value={name}>
              {SHADERTOY_TABS[name]}
            </option>
          ))}
        </select>
      )}
    </div>
  )
}
