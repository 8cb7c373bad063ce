import * as air from './air/air-compiler.ts'
import { airCompiler } from './air/lazy-air.ts'
import * as crowds from './crowd-compiler.ts'
import * as looks from './generate/look-sources.ts'
import * as rare from './generate/rare-blocks.ts'
import { crowdCompiler } from './lazy-crowds.ts'
import { basicNodes, lookSources, rareBlocks, userCodeReader } from './lazy-modules.ts'
import { lightCompiler } from './light/lazy-light.ts'
import * as light from './light/light-compiler.ts'
import { paintCompiler } from './paint/lazy-paint.ts'
import * as basic from './nodes/basic.ts'
import * as morph from './nodes/morph.ts'
import { addNodes } from './nodes/node-code.ts'
import * as paint from './paint/paint-compiler.ts'
import * as radial from './nodes/radial.ts'
import * as tube from './nodes/tube.ts'
import * as userCode from './program/user-code.ts'

/** Makes the whole compiler ready at once, for what can't wait for a fetch. */
export function provideCompilerModules(): void {
  userCodeReader.provide(userCode)
  crowdCompiler.provide(crowds)
  lookSources.provide(looks)
  rareBlocks.provide(rare)
  lightCompiler.provide(light)
  paintCompiler.provide(paint)
  airCompiler.provide(air)
  basicNodes.provide(basic)
  for (const nodes of [basic, morph, radial, tube, air]) addNodes(nodes)
}
