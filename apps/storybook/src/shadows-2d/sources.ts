// The text of the files that the lessons run.
// oxlint-disable import/default -- each file's text, not its exports
import bands from './Bands.tsx?raw'
import contours from './Contours.tsx?raw'
import field from './field.glsl'
import fieldCanvas from './FieldCanvas.tsx?raw'
import hardShadow from './HardShadow.tsx?raw'
import headline from './Headline.tsx?raw'
import remedies from './remedies.glsl'
import shadowCanvas from './ShadowCanvas.tsx?raw'
import soft from './soft.glsl'
import softShadow from './SoftShadow.tsx?raw'
import steps from './Steps.tsx?raw'
import view from './view.glsl'
import walk from './walk.ts?raw'
import word from './word.ts?raw'

const OWN_SHADER = { 'FieldCanvas.tsx': fieldCanvas, 'view.glsl': view }
const KIT_SHADER = { 'ShadowCanvas.tsx': shadowCanvas }

export const SOURCES = {
  contours: { 'Contours.tsx': contours, 'field.glsl': field, ...OWN_SHADER, 'word.ts': word },
  steps: { 'Steps.tsx': steps, 'walk.ts': walk, ...KIT_SHADER },
  hard: { 'HardShadow.tsx': hardShadow, ...KIT_SHADER, 'word.ts': word },
  soft: { 'SoftShadow.tsx': softShadow, 'soft.glsl': soft, ...OWN_SHADER, 'word.ts': word },
  headline: { 'Headline.tsx': headline, 'word.ts': word },
  bands: { 'Bands.tsx': bands, 'remedies.glsl': remedies, ...OWN_SHADER, ...KIT_SHADER },
}
