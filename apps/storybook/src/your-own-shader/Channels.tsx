import { type ChangeEvent, type ReactNode, useRef } from 'react'
import { SHADERTOY_TABS } from 'raymarch-kit/three'
import { type Draft, isExport, type TabName, tabsOf } from './draft.ts'

const INDICES = [0, 1, 2, 3]
const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g
const STAND_IN = 'a stand-in'
const PICTURE = 'picture'
const NEW_PICTURE = 'new picture'

/** What a channel reads until the reader wires it. */
function defaultOf(draft: Draft, name: TabName, index: number): string {
  const { code, inputs } = draft.tabs[name]!
  const input = inputs?.[index]
  if (input?.kind === 'buffer') return SHADERTOY_TABS[input.name as TabName]
  if (input) return input.kind === 'keyboard' ? 'keyboard' : STAND_IN
  const isRead = `${draft.tabs.common?.code}\n${code}`.replaceAll(COMMENTS, '').includes(`iChannel${index}`)
  if (isExport(draft) || !isRead) return 'nothing'
  const buffer = `buffer${'ABCD'[index]}` as TabName
  return draft.tabs[buffer] ? SHADERTOY_TABS[buffer] : STAND_IN
}

function standInsOf(draft: Draft): string[] {
  const passes = tabsOf(draft).filter((name) => name !== 'common')
  return passes.flatMap((name) =>
    INDICES.filter((index) => !draft.channels[name]?.[`iChannel${index}`])
      .filter((index) => defaultOf(draft, name, index) === STAND_IN)
      .map((index) => `iChannel${index} of ${SHADERTOY_TABS[name]}`),
  )
}

interface ChannelsProps {
  draft: Draft
  shown: TabName
  onWire: (channel: string, source: string) => void
  onPicture: (channel: string, file: File) => void
}

/** A menu for each channel of the shown tab, and a note on the stand-ins of every tab. */
export function Channels({ draft, shown, onWire, onPicture }: ChannelsProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  const pickingFor = useRef('iChannel0')
  const buffers = tabsOf(draft).filter((name) => name !== 'common' && name !== 'image')
  const standIns = standInsOf(draft)

  const choose = (channel: string, source: string): void => {
    pickingFor.current = channel
    if (source === NEW_PICTURE) picker.current!.click()
    else onWire(channel, source)
  }
  const takePicture = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (target.files?.[0]) onPicture(pickingFor.current, target.files[0])
    target.value = ''
  }
  const menu = (index: number): ReactNode => {
    const channel = `iChannel${index}`
    const wired = draft.channels[shown]?.[channel] ?? ''
    const value = wired.startsWith('data:') ? PICTURE : wired
    return (
      <label key={channel}>
        <span>{channel}</span>
        <select
          className="lesson-button"
          aria-label={channel}
          value={value}
          onChange={({ target }) => choose(channel, target.value)}
        >
          <option value="">{defaultOf(draft, shown, index)} (default)</option>
          {buffers.map((name) => (
            <option key={name} value={name}>
              {SHADERTOY_TABS[name]}
            </option>
          ))}
          <option>keyboard</option>
          {value === PICTURE && <option value={PICTURE}>your picture</option>}
          <option value={NEW_PICTURE}>choose a picture…</option>
        </select>
      </label>
    )
  }
  return (
    <div className="playground-channels">
      {shown !== 'common' && INDICES.map(menu)}
      <input ref={picker} type="file" accept="image/*" hidden onChange={takePicture} />
      {standIns.length > 0 && (
        <p>
          Shadertoy's own pictures and music aren't included, so a generated stand-in feeds {standIns.join(', ')}.
          Choose a picture of yours to replace it.
        </p>
      )}
    </div>
  )
}
