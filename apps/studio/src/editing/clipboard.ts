// The clipboard holds shapes as a scene's file, so they paste into another scene, or into code.
import { parseScene, type SceneNode, stringifyScene } from 'raymarch-kit/scene'
import { useDocument } from '../store/document.ts'
import { notify } from '../ui/Notices.tsx'
import type { TreeNode } from './address.ts'
import { change } from './change.ts'
import { addFiles } from './files.ts'
import { addNodes, copyFor, selectedNodes } from './structure.ts'

/** Says whether there was anything to copy. */
export function copySelected(clipboard: DataTransfer): boolean {
  const { scene, selection } = useDocument.getState()
  const shapes = selectedNodes({ selection }).map((address) => copyFor(scene, address, 'shapes') as object as SceneNode)
  if (shapes.length > 0) clipboard.setData('text/plain', stringifyScene({ shapes }))
  return shapes.length > 0
}

export function paste(clipboard: DataTransfer): void {
  const text = clipboard.getData('text/plain').trim()
  if (text.startsWith('<')) void addFiles([new File([text], 'Logo.svg')])
  else if (clipboard.files.length > 0) void addFiles([...clipboard.files])
  else if (text.startsWith('{')) change((draft) => addNodes(draft, parseScene(text).shapes as TreeNode[]))
  else notify('Paste shapes that you copied here, an image, or the markup of an SVG.')
}
