import { Pause, Play } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { Input, Label, NumberField, Slider, SliderOutput, SliderThumb, SliderTrack } from 'react-aria-components'
import { setSetting } from '../editing/change.ts'
import { useDocument } from '../store/document.ts'
import { togglePlaying, usePlayback } from '../store/playback.ts'
import { IconButton } from '../ui/Button.tsx'
import { COMMANDS, shortcutOf } from './commands.ts'

/** With no loop, the track grows by this many seconds whenever the time passes its end. */
const STRETCH_SECONDS = 20
/** A frame that took longer, as after a compile, doesn't make the scene jump. */
const LONGEST_TICK = 0.25

const SECONDS = { style: 'unit', unit: 'second', unitDisplay: 'narrow' } as const
const TIME_FORMAT = { ...SECONDS, minimumFractionDigits: 2 }
const SCROLL_FORMAT = { style: 'percent' } as const

function runClock(): () => void {
  let last: number | undefined
  let request = requestAnimationFrame(function tick(now) {
    const { loop = Infinity } = useDocument.getState().scene
    const seconds = Math.min((now - (last ?? now)) / 1000, LONGEST_TICK)
    last = now
    request = requestAnimationFrame(tick)
    usePlayback.setState(({ time }) => ({ time: (time + seconds) % loop }))
  })
  return () => cancelAnimationFrame(request)
}

interface ScrubberProps {
  label: string
  value: number
  end: number
  format: Intl.NumberFormatOptions
  onChange: (value: number) => void
}

function Scrubber({ label, value, end, format, onChange }: ScrubberProps): ReactNode {
  return (
    <Slider className="scrubber" value={value} maxValue={end} step={0.01} formatOptions={format} onChange={onChange}>
      <Label>{label}</Label>
      <SliderTrack
        className="track"
        style={({ state }) => ({ backgroundSize: `${100 * state.getThumbPercent(0)}% 4px, 100% 4px` })}
      >
        <SliderThumb className="thumb" />
      </SliderTrack>
      <SliderOutput aria-live="off" />
    </Slider>
  )
}

function TimeScrubber(): ReactNode {
  const time = usePlayback((state) => state.time)
  const loop = useDocument(({ scene }) => scene.loop)
  const end = loop ?? STRETCH_SECONDS * Math.max(1, Math.ceil(time / STRETCH_SECONDS))
  const scrub = (next: number): void => usePlayback.setState({ time: next, isPlaying: false })
  return <Scrubber label="Time" value={time} end={end} format={TIME_FORMAT} onChange={scrub} />
}

function ScrollScrubber(): ReactNode {
  const scroll = usePlayback((state) => state.scroll)
  return (
    <Scrubber
      label="Scroll"
      value={scroll}
      end={1}
      format={SCROLL_FORMAT}
      onChange={(next) => usePlayback.setState({ scroll: next })}
    />
  )
}

function LoopField(): ReactNode {
  const loop = useDocument(({ scene }) => scene.loop)
  return (
    <NumberField
      className="loop"
      value={loop ?? NaN}
      minValue={0}
      formatOptions={SECONDS}
      onChange={(next) => setSetting('loop', next || undefined)}
    >
      <Label>Loop</Label>
      <Input className="field" placeholder="none" />
    </NumberField>
  )
}

export function Timeline(): ReactNode {
  const isPlaying = usePlayback((state) => state.isPlaying)
  const isRunning = usePlayback((state) => state.isPlaying && !state.isHeld)
  useEffect(() => (isRunning ? runClock() : undefined), [isRunning])
  return (
    <section className="timeline" aria-label="Timeline">
      <IconButton
        variant="plain"
        label={isPlaying ? 'Pause' : 'Play'}
        shortcut={shortcutOf(COMMANDS.play)}
        icon={isPlaying ? Pause : Play}
        onPress={togglePlaying}
      />
      <TimeScrubber />
      <ScrollScrubber />
      <LoopField />
    </section>
  )
}
