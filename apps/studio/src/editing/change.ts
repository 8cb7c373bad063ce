// Every edit goes through here, so that the document is always a scene that can be drawn and saved.
import { declarations, parseScene, type SceneFile } from 'raymarch-kit/scene'
import { type DocumentState, edit, snapshotOf, useDocument } from '../store/document.ts'
import { notify } from '../ui/Notices.tsx'
import { type Holder, indicesIn, isNodeAddress, nodeAt, open, overridersOf, ROOT, type TreeNode } from './address.ts'

/** Of each list of nodes, an edit of values checks this many besides those that it touched. */
const CHECKED_SIBLINGS = 12

/** The scene with its long lists cut short, since checking hundreds of shapes would take a drag's whole frame. */
function sampleOf(scene: SceneFile, touched: readonly string[]): object {
  const sample = (nodes: TreeNode[], list: string): TreeNode[] => {
    const later = indicesIn(list, touched).filter((index) => index >= CHECKED_SIBLINGS)
    return [...nodes.slice(0, CHECKED_SIBLINGS).keys(), ...later].map((index) => {
      const node = nodes[index]
      return node && node.children ? { ...node, children: sample(node.children, `${list}.${index}.children`) } : node
    })
  }
  return { ...scene, shapes: sample(scene.shapes as TreeNode[], 'shapes') }
}

/** A message of the kit's starts with a path, of which only the field's name means anything here. */
const withoutPath = (message: string): string => message.replace(/^\S*\.(?=[^\s.]+:)/, '')

interface ChangeOptions {
  /** Edits in a row with the same one are one undo step. */
  gesture?: string
  /** Set if only the values of these changed. */
  touched?: readonly string[]
}

/** Makes an edit and returns true, or says why the result would be wrong and changes nothing. */
export function change(recipe: (draft: DocumentState) => void, { gesture, touched }: ChangeOptions = {}): boolean {
  try {
    edit((draft) => {
      recipe(draft)
      const { scene } = snapshotOf(draft)
      parseScene(touched ? sampleOf(scene, touched) : scene)
    }, gesture)
    return true
  } catch (error) {
    notify(`Nothing was changed. ${withoutPath((error as Error).message)}`, 'warning')
    return false
  }
}

/** Gives a holder these fields, and takes away those that are `undefined`. */
export function assign(holder: Holder, fields: Holder): void {
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) delete holder[name]
    else holder[name] = value
  }
}

/** A surface that is given to a group is taken from the shapes inside it, whose own would hide it. */
export function setField(addresses: readonly string[], name: string, value: unknown): void {
  const before = useDocument.getState().scene
  const groups = value !== undefined && name in declarations.surface ? addresses.filter(isNodeAddress) : []
  const overriders = groups.flatMap((address) => overridersOf(nodeAt(before, address), address, [name]))
  change(
    ({ scene }) => {
      for (const address of overriders) delete nodeAt(scene, address)[name]
      for (const address of addresses) assign(open(scene, address), { [name]: value })
    },
    { gesture: `${addresses.join()}:${name}`, touched: addresses },
  )
}

export const setSetting = (name: string, value: unknown): void => setField([ROOT], name, value)
