/** A component that draws `call`, which is a call of the preset `id`. */
export const usageOf = (id: string, call: string): string => `import { RaymarchCanvas } from 'raymarch-kit'
import { ${id} } from 'raymarch-kit/presets'

const scene = ${call}

export const Backdrop = () => <RaymarchCanvas background scene={scene} />`
