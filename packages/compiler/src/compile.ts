// Checked scene in, shaders and the layout of their live values out.
import type { CheckedNode, CheckedScene } from '@raymarch-kit/scene'
import { describeCrowd, emitCrowds } from './crowd/emit.ts'
import { layOutRecords } from './crowd/records.ts'
import { featuresOf } from './features.ts'
import type { Context } from './field/context.ts'
import { emitGroups } from './field/groups.ts'
import { Surfaces } from './field/Surfaces.ts'
import { UserCode, type UserPart } from './field/UserCode.ts'
import blend from './glsl/blend.glsl'
import beam from './glsl/beam.glsl'
import bounce from './glsl/bounce.glsl'
import environment from './glsl/environment.glsl'
import lens from './glsl/lens.glsl'
import lights from './glsl/lights.glsl'
import main from './glsl/main.glsl'
import march from './glsl/march.glsl'
import prelude from './glsl/prelude.glsl'
import probe from './glsl/probe.glsl'
import prune from './glsl/prune.glsl'
import shade from './glsl/shade.glsl'
import trace from './glsl/trace.glsl'
import { emitLights } from './lights.ts'
import { declareValues, LiveValues } from './LiveValues.ts'
import { plan } from './plan.ts'
import { emitSettings } from './settings.ts'
import { floatConstants, SAMPLING, shader } from './shader.ts'
import { Slots } from './Slots.ts'
import { isCostly } from './traits.ts'

export interface CompileOptions {
  /** Compile in the values that don't move. Faster to draw, but changing one of them changes the shader. */
  readonly bakes?: boolean
  /** GLSL that defines `vec3 rmToneMap(vec3 light)`. */
  readonly toneMap?: string
  /** Drawn inside another scene, through its camera and with no sky. */
  readonly hosted?: boolean
  /** Keep track of which shape is hit. */
  readonly picks?: boolean
  /** Count the shapes that each sample evaluates. */
  readonly counts?: boolean
}

export interface Program {
  /** Traces one sample of the scene. */
  readonly traceShader: string
  /** Makes the lists of the crowds' cells, if there are any. */
  readonly pruneShader?: string
  /** The scene's functions without the tracer, for a shader with another `main`. */
  readonly sceneSource: string
  readonly values: LiveValues
  readonly userParts: readonly UserPart[]
  /** By the ids that `picks` gives them. */
  readonly shapes: readonly CheckedNode[]
}

const constants = (features: Record<string, boolean | number>): string =>
  Object.entries(features)
    .map(([name, value]) => `const ${typeof value === 'number' ? 'int' : 'bool'} RM_${name} = ${value};\n`)
    .join('')

export function compile(scene: CheckedScene, options: CompileOptions = {}): Program {
  const {
    bakes = false,
    toneMap = 'vec3 rmToneMap(vec3 light) { return light; }',
    hosted = false,
    picks = false,
    counts = false,
  } = options
  const plain = scene.settings.march.word === 'plain'
  const slots = new Slots((index) => `rmValue${index}`, bakes)
  const context: Context = {
    slots,
    plan: plan(scene.root, plain),
    userCode: new UserCode(),
    counts,
    crowdName: (crowd) => slots.once(crowd, () => describeCrowd(crowd, context)),
  }
  const { crowds } = context.plan
  const surfaces = new Surfaces(scene.root, picks)
  const features = {
    ...featuresOf(scene, surfaces),
    COSTLY: context.plan.groups.some(isCostly),
    HOSTED: hosted,
    ...(hosted && { TRANSPARENT: true }),
  }
  const records = crowds.length > 0 ? layOutRecords(surfaces, context) : undefined

  const settings = emitSettings(scene, context)
  const surfaceSource = surfaces.declarations(slots) + blend
  const crowdSource = records ? emitCrowds(records, surfaces, context) : ''
  const groups = emitGroups(surfaces, plain, context)
  const lightSource = lights + emitLights(scene, context)
  const valueSource = declareValues(slots)

  const head = (listed: string): string =>
    [
      constants(features),
      floatConstants(SAMPLING),
      `#define RM_LISTED ${listed}\n`,
      valueSource,
      settings,
      prelude,
      surfaceSource,
    ].join('\n')
  const tracer = [lens, lightSource, march, probe, environment, shade, bounce, trace].join('\n')
  const sceneSource = [head(String(!plain)), String(context.userCode), crowdSource, beam, groups, tracer].join('\n')
  return {
    traceShader: shader(sceneSource, toneMap, main),
    pruneShader: records && !plain ? shader(head('(rmGridLayout.x > 0)'), crowdSource, prune) : undefined,
    sceneSource,
    values: new LiveValues(slots, crowds, records),
    userParts: context.userCode.parts,
    shapes: surfaces.shapes,
  }
}
