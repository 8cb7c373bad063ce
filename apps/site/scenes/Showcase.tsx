'use client'

import type { ReactNode } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import * as presets from 'raymarch-kit/presets'
import { Choices } from '../ui/Choices.tsx'
import { useChoice } from '../ui/useChoice.ts'
import styles from './Showcase.module.css'

type Branded = (knobs: { colors: string[] }) => presets.Scene

const GALLERY = Object.fromEntries(Object.entries(presets).filter(([, { knobs }]) => 'colors' in knobs)) as Record<
  string,
  Branded
>

const PALETTES: Record<string, string[]> = {
  'its own': [],
  ember: ['#ff5a36', '#ffc145', '#b5179e'],
  lagoon: ['#00a6a6', '#7be0ad', '#2563eb'],
  orchid: ['#8b5cf6', '#f472b6', '#38bdf8'],
  slate: ['#64748b', '#cbd5e1', '#f59e0b'],
}

export function Showcase(): ReactNode {
  const [name, setName] = useChoice('preset', Object.keys(GALLERY), 'lava')
  const [palette, setPalette] = useChoice('colours', Object.keys(PALETTES), 'its own')
  const colors = PALETTES[palette]
  const poster = { light: `/posters/${name}-light.webp`, dark: `/posters/${name}-dark.webp` }
  return (
    <div className={styles.showcase}>
      <Choices label="Preset" options={Object.keys(GALLERY)} value={name} onChange={setName} />
      <div className={`card ${styles.stage}`}>
        <RaymarchCanvas background scene={GALLERY[name]({ colors })} poster={poster} />
        <h3>{name}</h3>
        <code>{colors.length > 0 ? `${name}({ colors: ['${colors.join("', '")}'] })` : `${name}()`}</code>
      </div>
      <Choices
        label="Colours"
        options={Object.keys(PALETTES)}
        swatches={PALETTES}
        value={palette}
        onChange={setPalette}
      />
    </div>
  )
}
