import { Shapes } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button as AriaButton, Toolbar } from 'react-aria-components'
import { declarations } from 'raymarch-kit/scene'
import { useShallow } from 'zustand/react/shallow'
import { read, type TreeNode } from '../editing/address.ts'
import { setField } from '../editing/change.ts'
import { kindOf, nameOf } from '../editing/labels.ts'
import { applySwatch, PATTERN_FIELDS, SWATCHES } from '../editing/swatches.ts'
import { NAME_FIELD_ID } from '../shell/commands.ts'
import { pictureOf } from '../start/pictures.ts'
import { useDocument } from '../store/document.ts'
import { Button } from '../ui/Button.tsx'
import { Fields, Section, SOURCES } from './Section.tsx'
import { Title } from './Title.tsx'

const MAIN_SURFACE = ['color', 'emission', 'metalness', 'glass', 'roughness']
const TEXT_FIELDS = ['font', 'align', 'lineHeight']
const NO_NODE: TreeNode = { type: 'union' }

function Swatches(): ReactNode {
  return (
    <Toolbar className="swatches" aria-label="Swatches">
      {Object.entries(SWATCHES).map(([id, swatch]) => (
        <AriaButton key={id} onPress={() => applySwatch(swatch)}>
          <span style={{ backgroundImage: pictureOf(`swatch-${id}`) }} />
          {swatch.label}
        </AriaButton>
      ))}
    </Toolbar>
  )
}

function Surface({ addresses, children }: { addresses: readonly string[]; children?: ReactNode }): ReactNode {
  const fields = { addresses, owner: 'surface', parameters: declarations.surface }
  return (
    <>
      <Section title="Surface">
        <Swatches />
        <Fields {...fields} only={MAIN_SURFACE} />
        {children}
      </Section>
      <Section title="Pattern" startsClosed>
        <Fields {...fields} only={PATTERN_FIELDS} />
      </Section>
      <Section title="Finish" startsClosed>
        <Fields {...fields} except={[...MAIN_SURFACE, ...PATTERN_FIELDS]} />
      </Section>
    </>
  )
}

function NameField({
  address,
  name = '',
  placeholder,
}: {
  address: string
  name?: string
  placeholder: string
}): ReactNode {
  return (
    <input
      key={name}
      id={NAME_FIELD_ID}
      className="field"
      aria-label="Name"
      autoComplete="off"
      defaultValue={name}
      placeholder={placeholder}
      onBlur={({ target }) => setField([address], 'name', target.value.trim() || undefined)}
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        if (key === 'Escape') currentTarget.value = name
        const isDone = ['Enter', 'Escape'].includes(key) && !nativeEvent.isComposing
        if (isDone) document.querySelector<HTMLElement>('.shapes [aria-selected=true], .stage')!.focus()
      }}
    />
  )
}

export function NodePanel({ address }: { address: string }): ReactNode {
  // Only what decides the panel's layout, so that a drag doesn't render it.
  const { type, name, shownName, label, icon, given, keepsOwnColors } = useDocument(
    useShallow(({ scene }) => {
      const node = read<TreeNode>(scene, address) ?? NO_NODE
      const given = [...SOURCES, 'matrix', 'uniforms'].filter((field) => field in node).join()
      return {
        type: node.type,
        name: node.name,
        shownName: nameOf(node),
        ...kindOf(node),
        given,
        keepsOwnColors: node.color === 'source',
      }
    }),
  )
  const { parameters, description } = declarations.nodes[type]
  const has = (field: string): boolean => given.split(',').includes(field)
  const absent = [...SOURCES, 'uniforms'].filter((field) => parameters[field]?.kind === 'other' && !has(field))
  const addresses = [address]
  return (
    <>
      <Title icon={icon} note={description.replaceAll('`', '')}>
        <NameField address={address} name={name} placeholder={shownName} />
      </Title>
      <Section title={label}>
        <Fields
          addresses={addresses}
          owner={type}
          parameters={parameters}
          except={[...absent, ...(has('text') ? [] : TEXT_FIELDS)]}
        />
      </Section>
      <Section title="Place">
        <Fields
          addresses={addresses}
          owner={type}
          parameters={declarations.transform}
          only={has('matrix') ? ['matrix'] : ['position', 'rotation', 'scale']}
        />
      </Section>
      <Surface addresses={addresses}>
        {label === 'Logo' && !keepsOwnColors && (
          <Button onPress={() => setField(addresses, 'color', 'source')}>Use the logo's own colours</Button>
        )}
      </Surface>
      <Section title="On the page" startsClosed>
        <Fields addresses={addresses} owner={type} parameters={declarations.anchor} />
      </Section>
    </>
  )
}

export function NodesPanel({ addresses }: { addresses: readonly string[] }): ReactNode {
  return (
    <>
      <Title icon={Shapes} note="Blend, carve or paint them from the bar above the picture.">
        <h2>{addresses.length} selected</h2>
      </Title>
      <Surface addresses={addresses} />
    </>
  )
}
