import type { ReactNode } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { chrome } from 'raymarch-kit/presets'

const colors = ['var(--violet)', 'var(--rose)', 'var(--amber)']
const poster = { light: '/hero-light.webp', dark: '/hero-dark.webp' }

export function Background(): ReactNode {
  return <RaymarchCanvas background scene={chrome({ colors })} poster={poster} />
}
