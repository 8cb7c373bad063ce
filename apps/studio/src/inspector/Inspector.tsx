import { Camera, CloudSun } from 'lucide-react'
import type { ReactNode } from 'react'
import { ValueControl } from 'raymarch-kit/leva'
import { declarations, type Parameter } from 'raymarch-kit/scene'
import { isLightAddress, isNodeAddress, read, ROOT, type TreeNode } from '../editing/address.ts'
import { setSetting } from '../editing/change.ts'
import { kindOf, plainName } from '../editing/labels.ts'
import { useDocument } from '../store/document.ts'
import './inspector.css'
import { LEVA_THEME } from './leva-theme.ts'
import { NodePanel, NodesPanel } from './NodePanel.tsx'
import { Fields, Section } from './Section.tsx'
import { Title } from './Title.tsx'

const { sections, settings } = declarations

const LENS_OF_CAMERA = ['fov', 'aperture', 'focus']
const LENS_SETTINGS = ['exposure', 'bloom', 'vignette', 'grain', 'toneMapping']
const SKY_SETTINGS = ['environment', 'backdrop']
const PLACED_SECTIONS = ['camera', 'sky', 'fog', 'glow', 'occlusion']
const SWITCH: Parameter = {
  kind: 'choice',
  default: false,
  words: [false, true],
  description: 'Whether the scene has it.',
}

function SectionFields({ name, ...props }: { name: string; only?: string[]; except?: string[] }): ReactNode {
  return <Fields addresses={[name]} owner={name} parameters={sections[name]} {...props} />
}

function SettingFields(props: { only?: string[]; except?: string[] }): ReactNode {
  return <Fields addresses={[ROOT]} owner="scene" parameters={settings} {...props} />
}

/** A section that a scene may go without. `on` and `off` are what the scene then has in its place. */
function Optional({ name, on, off }: { name: 'glow' | 'occlusion'; on?: object; off?: false }): ReactNode {
  const isOn = useDocument(({ scene }) => scene[name] !== off)
  return (
    <>
      <div className="field-row" data-given>
        <ValueControl
          name={`${name} on`}
          label="On"
          parameter={SWITCH}
          value={isOn}
          onChange={(next) => setSetting(name, next ? on : off)}
          theme={LEVA_THEME}
        />
      </div>
      {isOn && <SectionFields name={name} />}
    </>
  )
}

function WorldPanel(): ReactNode {
  return (
    <>
      <Title icon={CloudSun} note="Click a shape in the picture to edit it, and drag to look around.">
        <h2>Sky and air</h2>
      </Title>
      <Section title="Sky">
        <SectionFields name="sky" />
        <SettingFields only={SKY_SETTINGS} />
      </Section>
      <Section title="Fog">
        <SectionFields name="fog" />
      </Section>
      <Section title="Halo">
        <Optional name="glow" on={{}} />
      </Section>
      <Section title="Shade in corners" startsClosed>
        <Optional name="occlusion" off={false} />
      </Section>
      {Object.keys(sections)
        .filter((name) => !PLACED_SECTIONS.includes(name))
        .map((name) => (
          <Section key={name} title={plainName(name)}>
            <SectionFields name={name} />
          </Section>
        ))}
      <Section title="Advanced" startsClosed>
        <SettingFields except={[...SKY_SETTINGS, ...LENS_SETTINGS, 'loop']} />
      </Section>
    </>
  )
}

function CameraPanel(): ReactNode {
  return (
    <>
      <Title icon={Camera} note="What visitors see through. To aim it, drag the picture and press “Use this view”.">
        <h2>Camera and lens</h2>
      </Title>
      <Section title="Lens">
        <SectionFields name="camera" only={LENS_OF_CAMERA} />
        <SettingFields only={LENS_SETTINGS} />
      </Section>
      <Section title="Camera">
        <SectionFields name="camera" except={LENS_OF_CAMERA} />
      </Section>
    </>
  )
}

function LightPanel({ address }: { address: string }): ReactNode {
  const type = useDocument(({ scene }) => read<TreeNode>(scene, address)?.type)
  const shadow = useDocument(({ scene }) => read(scene, address)?.shadow !== false)
  if (!type) return null
  const { label, icon } = kindOf({ type, shadow })
  const fields = { addresses: [address], owner: type, parameters: declarations.lights[type].parameters }
  const first = ['color', 'intensity', 'position']
  return (
    <>
      <Title icon={icon} note="Drag its arrows in the picture to move it.">
        <h2>{label}</h2>
      </Title>
      <Section title="Light">
        <Fields {...fields} only={first} />
        <Fields {...fields} except={first} />
      </Section>
    </>
  )
}

function Panel({ selection }: { selection: readonly string[] }): ReactNode {
  const [address] = selection
  if (address === undefined) return <WorldPanel />
  if (isLightAddress(address)) return <LightPanel address={address} />
  if (!isNodeAddress(address)) return <CameraPanel />
  return selection.length > 1 ? <NodesPanel addresses={selection} /> : <NodePanel address={address} />
}

export function Inspector(): ReactNode {
  const selection = useDocument((state) => state.selection)
  return (
    <aside className="inspector" aria-label="Inspector">
      <Panel key={selection.join()} selection={selection} />
    </aside>
  )
}
