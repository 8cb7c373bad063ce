// Checked scene and plan in; a program, and what ties its inputs to that scene, out.
import type { CheckedNode, CheckedScene } from '@raymarch-kit/scene'
import { airCompiler } from '../air/lazy-air.ts'
import { crowdCompiler } from '../lazy-crowds.ts'
import { userCodeReader } from '../lazy-modules.ts'
import { type Operand, planShapes } from '../plan/plan.ts'
import type { CrowdLayout, Slot } from './crowds.ts'
import { featuresOf } from './features.ts'
import type { FieldContext } from './field.ts'
import { buildGroups, filledPlaneOf } from './groups.ts'
import { type Binding, Inputs } from './Inputs.ts'
import type { Table } from './layout.ts'
import { buildLighting, type Surrounding } from './lights.ts'
import type { Program } from './Program.ts'
import { SceneScale } from './SceneScale.ts'
import { buildSettings } from './settings.ts'
import { Surfaces } from './Surfaces.ts'

export interface ProgramOptions {
  /** Drawn inside another scene, through its camera and with no sky. */
  readonly hosted?: boolean
  /** Keep track of which shape is hit. */
  readonly picks?: boolean
  /** Count the shapes that each sample evaluates. */
  readonly counts?: boolean
  readonly surroundings?: readonly Surrounding[]
}

/** What differs between scenes that share a program. */
export interface Bindings {
  /** One for each of the program's inputs. */
  readonly inputs: readonly Binding[]
  /** What the program's groups and planes were built from. */
  readonly groups: readonly Operand[]
  readonly planes: readonly CheckedNode[]
  /** Unless the scene has no crowd. */
  readonly crowdLayout?: CrowdLayout
  readonly recordSlots: readonly Slot[]
  readonly table: Table
  /** The node of each of the program's `userCode`. */
  readonly userNodes: readonly CheckedNode[]
  /** What the lengths that the scene leaves out are read from. */
  readonly scale: SceneScale
  /** By the ids that `picks` gives them. */
  readonly shapes: readonly CheckedNode[]
}

export function buildProgram(
  scene: CheckedScene,
  { hosted = false, picks = false, counts = false, surroundings }: ProgramOptions = {},
): { program: Program; bindings: Bindings } {
  const isPlain = scene.settings.march.word === 'plain'
  const plan = planShapes(scene.root, isPlain)
  const crowdLayout = plan.crowds.length > 0 ? crowdCompiler.exports.layOutCrowds(plan.crowds) : undefined
  const inputs = new Inputs(crowdLayout?.fitGrids())
  const surfaces = new Surfaces(scene.root, picks)
  const scale = new SceneScale(plan)
  const context: FieldContext = {
    plan,
    surfaces,
    inputs,
    userNodes: [],
    table: {},
    scale,
    isShifted: scene.isShifted,
  }

  const settings = buildSettings(scene, plan, scale, inputs)
  const sharedFields = surfaces.buildSharedFields(inputs)
  const crowds = plan.crowds.map((crowd) => crowdCompiler.exports.buildCrowd(crowd, crowdLayout!.leaves, inputs))
  const records = crowdLayout && crowdCompiler.exports.buildRecords(crowdLayout.leaves, context)
  const { groups, planes, names } = buildGroups(isPlain, context)
  const filledPlane = hosted ? undefined : filledPlaneOf(plan)
  const checkerColor = filledPlane ? inputs.liveValue(filledPlane.values.checker) : { literal: [0, 0, 0] }
  const marchesSolids = surfaces.buildSolidsBesideGlass(plan.planes, inputs)
  const lighting = buildLighting(scene, context, surroundings)
  const hasAir = plan.clouds.length > 0 || scene.fog.shafts.given
  const air = hasAir ? airCompiler.exports.buildAir(scene, context) : undefined
  const userCode = context.userNodes.map((node, index) => userCodeReader.exports.readUserCode(node, index))
  const hasPatterns =
    userCode.some(({ hasAlbedo }) => hasAlbedo) ||
    Boolean(surfaces.painting) ||
    surfaces.uses('noise') ||
    surfaces.shapes.some((shape) => shape !== filledPlane && shape.values.checker?.given)
  return {
    program: {
      ...lighting,
      inputSizes: inputs.sizes,
      features: {
        ...featuresOf(scene, surfaces),
        ...lighting.features,
        COSTLY: groups.some((group) => group.isCostly),
        COUNTS: counts,
        FILLED_CHECKERS: Boolean(filledPlane),
        // Glow and air come from a ray's way, and a host needs each pixel's depth.
        PAINTS_LATER: hasPatterns && !scene.glow && !air && !hosted,
        INEXACT: groups.some((group) => group.isInexact !== undefined),
        HOSTED: hosted,
        ...(hosted && { TRANSPARENT: true }),
      },
      counts,
      readsTime: userCode.some(({ frameUniforms }) => frameUniforms.includes('uTime')),
      settings: { ...settings, checkerColor, marchesSolids, ...lighting.settings },
      mixedFields: surfaces.mixedFields,
      sharedFields,
      groups,
      planes,
      crowds,
      records: records?.layout,
      air,
      userCode,
      names,
    },
    bindings: {
      inputs: inputs.bindings,
      groups: plan.groups,
      planes: plan.planes,
      crowdLayout,
      recordSlots: records?.slots ?? [],
      table: context.table,
      userNodes: context.userNodes,
      scale,
      shapes: surfaces.shapes,
    },
  }
}
