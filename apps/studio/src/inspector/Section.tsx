import { ChevronRight } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import type { Parameter, ParameterSet } from 'raymarch-kit/scene'
import { create } from 'zustand'
import { isNodeAddress, read } from '../editing/address.ts'
import { setField } from '../editing/change.ts'
import { FILE_KINDS, type FileKind } from '../editing/files.ts'
import { fieldLabel } from '../editing/labels.ts'
import { inheritedSurface } from '../editing/structure.ts'
import { useDocument } from '../store/document.ts'
import { Editor } from './Editor.tsx'

/** Without one of these, a shape has nothing to draw. */
export const SOURCES: readonly string[] = ['text', 'svg', 'url', 'path', 'points', 'code', 'source', 'geometry']

const FILES: Record<string, FileKind | undefined> = {
  map: FILE_KINDS.image,
  svg: FILE_KINDS.svg,
  url: FILE_KINDS.image,
  'model.url': FILE_KINDS.model,
  environment: FILE_KINDS.panorama,
}

/** By title, the sections that the user has opened or closed. It outlives the selection. */
export const useToggled = create<Record<string, boolean | undefined>>(() => ({}))

interface SectionProps {
  title: string
  startsClosed?: boolean
  children: ReactNode
}

export function Section({ title, startsClosed, children }: SectionProps): ReactNode {
  const isOpen = useToggled((toggled) => toggled[title] ?? !startsClosed)
  return (
    <section>
      <h3>
        <button type="button" aria-expanded={isOpen} onClick={() => useToggled.setState({ [title]: !isOpen })}>
          {title}
          <ChevronRight aria-hidden />
        </button>
      </h3>
      {isOpen && children}
    </section>
  )
}

interface FieldProps {
  /** It shows the last one's value, and edits them all. They are joined by commas, so that equal lists are equal props. */
  addresses: string
  /** The type or the section that declares it. */
  owner: string
  field: string
  parameter: Parameter
}

/** Each follows the store by itself, so a drag renders only the row that it changes. */
const Field = memo(function Field({ addresses, owner, field, parameter }: FieldProps): ReactNode {
  const all = addresses.split(',')
  const address = all.at(-1)!
  const value = useDocument(({ scene }) => read(scene, address)?.[field])
  const inherited = useDocument(({ scene }) =>
    isNodeAddress(address) && read(scene, address) ? inheritedSurface(scene, address)[field] : undefined,
  )
  const label = fieldLabel(owner, field)
  return (
    <Editor
      name={address === owner && owner !== 'camera' ? `${owner} ${label}` : label}
      label={label}
      field={field}
      parameter={parameter}
      value={value}
      inherited={inherited}
      isRequired={SOURCES.includes(field) && value !== undefined}
      file={FILES[`${owner}.${field}`] ?? FILES[field]}
      onChange={(next) => setField(all, field, next)}
    />
  )
})

interface FieldsProps {
  addresses: readonly string[]
  owner: string
  parameters: ParameterSet
  /** By default, all of them. */
  only?: readonly string[]
  except?: readonly string[]
}

export function Fields({
  addresses,
  owner,
  parameters,
  only = Object.keys(parameters),
  except = [],
}: FieldsProps): ReactNode {
  return only
    .filter((field) => field in parameters && !except.includes(field))
    .map((field) => (
      <Field key={field} addresses={addresses.join()} owner={owner} field={field} parameter={parameters[field]} />
    ))
}
