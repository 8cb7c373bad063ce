import { useCreateStore } from 'leva'
import { type ReactNode, useMemo, useRef } from 'react'
import type { RaymarchCanvasHandle } from 'raymarch-kit'
import { useScenePanel } from 'raymarch-kit/leva'
import type { Preset } from 'raymarch-kit/presets'
import { Lesson } from '../shell/Lesson.tsx'
import type { Store } from '../shell/Panel.tsx'
import { type BrandFields, presetValues, standInVariables, useKeptBrand } from './brand.ts'
import { Hero } from './Hero.tsx'
import { OpenInStudio } from './OpenInStudio.tsx'
import { usageOf } from './usage.ts'

/** Left at `auto`, what was tuned on this dark page would be copied into a light one as another picture. */
const INITIAL = { theme: 'dark' }

const colorsIn = (store: Store): string[] => [0, 1, 2].map((index) => store.get(`colors.${index}`) ?? '')

function brandFields(stock: readonly string[]): BrandFields {
  return {
    read(store) {
      const colors = colorsIn(store)
      return { colors: colors.join() === stock.join() ? undefined : colors, theme: store.get('theme') }
    },
    valuesOf: presetValues,
  }
}

export function PresetPage({ preset, about }: { preset: Preset; about: string }): ReactNode {
  const store = useCreateStore()
  const canvas = useRef<RaymarchCanvasHandle>(null)
  const stock = preset.knobs.colors.default as string[]
  const { scene, toCode } = useScenePanel(preset, { store, initial: INITIAL })
  useKeptBrand(
    store,
    useMemo(() => brandFields(stock), [stock]),
  )
  const theme: string = store.get('theme') ?? INITIAL.theme
  const title = preset.id[0].toUpperCase() + preset.id.slice(1)
  const variables = standInVariables(colorsIn(store), stock)
  const hero = { id: preset.id, scene, side: store.get('side') }

  return (
    <Lesson
      title={title}
      actions={<OpenInStudio name={title} scene={scene} variables={variables} />}
      store={store}
      canvas={canvas}
      code={usageOf(preset.id, toCode())}
      text={
        <>
          <p>{about}</p>
          <p>
            Put in one, two or three <b>colors</b>, the most important first. They stay with you from preset to preset,
            as does the <b>theme</b>. Any CSS colour will do: a variable such as <code>var(--brand)</code> is copied as
            it is, and shown here in the stock colour.
          </p>
          <p>
            The theme <code>auto</code> follows your page's <code>color-scheme</code>. To show both, it makes the wide
            page dark and the phone light.
          </p>
        </>
      }
    >
      <div className="gallery-previews" style={variables}>
        <Hero {...hero} ref={canvas} shape="wide" theme={theme === 'auto' ? 'dark' : theme} />
        <Hero {...hero} shape="upright" theme={theme === 'auto' ? 'light' : theme} />
      </div>
    </Lesson>
  )
}
