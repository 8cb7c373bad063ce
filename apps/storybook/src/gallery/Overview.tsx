import { useControls, useCreateStore } from 'leva'
import { type ReactNode, useEffect, useState } from 'react'
import { colorInput } from 'raymarch-kit/leva'
import * as presets from 'raymarch-kit/presets'
import { Lesson } from '../shell/Lesson.tsx'
import type { Store } from '../shell/Panel.tsx'
import { isInStorybook, storyHref, toJson } from '../shell/story-url.ts'
import { literal } from '../stage/controls.ts'
import { type Brand, type BrandFields, presetValues, standInVariables, useKeptBrand } from './brand.ts'
import { Hero } from './Hero.tsx'
import { usageOf } from './usage.ts'

const GALLERY = (Object.values(presets) as unknown as presets.Preset[]).filter(({ knobs }) => 'colors' in knobs)
const COLORS = { first: '#5a4bf0', second: '#22c9e8', third: '#ff7aa8' }
const NAMES = Object.keys(COLORS)

const FIELDS: BrandFields = {
  read: (store) => ({
    colors: store.get('branded') ? NAMES.map((name) => store.get(name)) : undefined,
    theme: store.get('theme'),
  }),
  valuesOf: ({ colors = [], theme }) => ({
    theme: theme === 'light' ? 'light' : 'dark',
    branded: colors.length > 0,
    ...Object.fromEntries(colors.map((color, index) => [NAMES[index], color])),
  }),
}

const knobsOf = ({ colors, theme }: Brand): Record<string, unknown> => ({
  theme,
  ...(colors && { colors: colors.filter(Boolean) }),
})

/** Choosing a colour in the panel switches the reader's colours on. One from an address doesn't. */
function brandOnEdit(store: Store): () => void {
  const colors = (): string[] => NAMES.map((name) => store.get(name))
  let last = colors()
  return store.useStore.subscribe(() => {
    const isEdit = NAMES.some((name, index) => store.get(name) !== last[index] && store.getInput(name)!.fromPanel)
    last = colors()
    if (isEdit) store.set({ branded: true }, false)
  })
}

interface CardProps {
  preset: presets.Preset
  brand: Brand
  shape: 'wide' | 'upright'
}

/** A link to a preset's story. Its picture stands still until it is pointed at, so the page costs little. */
function Card({ preset, brand, shape }: CardProps): ReactNode {
  const [playing, setPlaying] = useState(false)
  const values = Object.entries(presetValues(brand)).map(([path, value]) => [path, toJson(value)])
  return (
    <a
      href={`${storyHref(`gallery--${preset.id}`)}#${new URLSearchParams(values).toString()}`}
      target={isInStorybook() ? '_parent' : undefined}
      onPointerEnter={() => setPlaying(true)}
      onPointerLeave={() => setPlaying(false)}
      onFocus={() => setPlaying(true)}
      onBlur={() => setPlaying(false)}
    >
      <Hero id={preset.id} scene={preset(knobsOf(brand))} shape={shape} theme={brand.theme} paused={!playing} />
      {preset.id}
    </a>
  )
}

export function Overview(): ReactNode {
  const store = useCreateStore()
  const { theme, shape, branded, first, second, third } = useControls(
    {
      theme: { value: 'dark', options: ['dark', 'light'] },
      shape: { value: 'wide' as const, options: ['wide', 'upright'] as const },
      branded: { value: false, label: 'your colours' },
      first: colorInput(COLORS.first),
      second: colorInput(COLORS.second, { clearable: true }),
      third: colorInput(COLORS.third, { clearable: true }),
    },
    { store },
  )
  useKeptBrand(store, FIELDS)
  useEffect(() => brandOnEdit(store), [store])
  const brand: Brand = { theme, colors: branded ? [first, second, third] : undefined }
  return (
    <Lesson
      title="Gallery"
      stage="page"
      store={store}
      text={
        <p>
          Backgrounds for a landing page, each with room left for text. Put in one, two or three of <b>your colours</b>{' '}
          to see them all in your brand. Point at one to play it, and open it for its own knobs.
        </p>
      }
      code={usageOf('chrome', `chrome(${literal(knobsOf(brand))})`)}
    >
      <nav
        className="gallery"
        aria-label="Presets"
        style={standInVariables([first, second, third], Object.values(COLORS))}
      >
        {GALLERY.map((preset) => (
          <Card key={preset.id} preset={preset} brand={brand} shape={shape} />
        ))}
      </nav>
    </Lesson>
  )
}
