import { checkBackdrop } from '../check/backdrop.ts'
import { checkScene } from '../check/CheckedScene.ts'
import { unexpected } from '../errors.ts'
import { type Given, pathTo, readList } from '../fields.ts'
import { FIRST_FRAME } from '../frame.ts'
import type { ValueContext } from '../motion/context.ts'
import { isMotion } from '../motion/kinds.ts'
import { provideMotions } from '../motion/provide.ts'
import { readUndeclared } from '../motion/undeclared.ts'
import { loadAllNodes } from '../nodes/index.ts'
import type { Scene } from '../types.ts'
import { ownParameters, sharedParameters } from './parts.ts'

function checkText(given: Given, path: string, name: string): void {
  const text = given[name]
  if (text !== undefined && typeof text !== 'string') throw unexpected(pathTo(path, name), 'text', text)
}

/** What `checkScene` leaves to the code that draws: that text is text, and that a uniform's motion is right. */
function checkNodes(nodes: unknown, listPath: string, context: ValueContext): void {
  const shared = sharedParameters()
  readList(nodes ?? [], listPath, (node, path) => {
    checkText(node, path, 'name')
    for (const [name, value] of Object.entries(node)) {
      const { kind, schema, words, isRecord } = ownParameters(node.type)[name] ?? shared[name] ?? {}
      if (isRecord) checkUniforms(value as Given, `${path}.${name}`, context)
      else if (kind === 'other' && !schema && !words?.includes(value as string)) checkText(node, path, name)
    }
    checkNodes(node.children, `${path}.children`, context)
  })
}

function checkUniforms(uniforms: Given, path: string, context: ValueContext): void {
  for (const [name, value] of Object.entries(uniforms)) {
    if ([value].flat().some(isMotion)) readUndeclared(value as object, context, `${path}.${name}`)
  }
}

/** Checks a scene as a canvas would, but with no page and no GPU. `json` is its copy, from `toJson`. */
export function checkFile(scene: unknown, json: unknown = scene): void {
  loadAllNodes()
  provideMotions()
  // Only a page knows what a CSS colour means, so here any text passes for one.
  const context: ValueContext = { frame: FIRST_FRAME, cssColor: () => [0.5, 0.5, 0.5] }
  checkScene(scene as Scene, context)
  checkText(json as Given, '', '$schema')
  checkBackdrop((json as Given).backdrop)
  checkNodes((json as Given).shapes, 'shapes', context)
}
