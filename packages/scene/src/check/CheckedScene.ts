import type { ValueContext } from '../motion/context.ts'
import { isVolatile, markPure } from '../pure.ts'
import { CAMERA, FOG, GLOW, OCCLUSION, type SETTINGS, type SKY } from '../settings/index.ts'
import type { Placement } from '../space/Placement.ts'
import type { Scene } from '../types.ts'
import type { Value, Values } from '../Value.ts'
import type { CheckedNode } from './CheckedNode.ts'
import { FieldReader } from './FieldReader.ts'
import { checkKnobs } from './knobs.ts'
import { type CheckedLight, readLights, readSettings, readSky } from './sections.ts'
import { ShapeReader } from './ShapeReader.ts'
import { Edits, Snapshot } from './Snapshot.ts'

/** Gives the column-major 4 × 4 matrix that carries a whole scene, as it is now. */
export type SceneMatrix = () => ArrayLike<number>

/** A scene with every default filled in, every value a list of numbers, and every node measured. */
export class CheckedScene {
  /** The union of its shapes, if it has any. */
  readonly root: CheckedNode | undefined
  /** Carries its shapes and lights into the world. */
  readonly placement: Placement
  /** The point of the world that its placements and extents are measured from. `refresh` follows it if `isShifted`. */
  origin: readonly number[] = [0, 0, 0]
  readonly isShifted: boolean
  readonly settings: Values<typeof SETTINGS>
  readonly camera: Values<typeof CAMERA>
  readonly lights: readonly CheckedLight[]
  readonly sky: Values<typeof SKY>
  readonly fog: Values<typeof FOG>
  readonly occlusion: Values<typeof OCCLUSION> | undefined
  readonly glow: Values<typeof GLOW> | undefined
  readonly #snapshot: Snapshot
  readonly #moving: readonly Value[]
  readonly #placements: readonly Placement[]
  /** The values of a patch, until the nodes have been measured with them. */
  #edited: Value[] = []
  #movingKnobs: readonly Value[]

  constructor(scene: Scene, context: ValueContext, matrix?: SceneMatrix, isShifted = false) {
    this.#movingKnobs = checkKnobs(scene, context)
    const snapshot = (this.#snapshot = new Snapshot(scene, ''))
    const fields = new FieldReader(context)
    const shapes = new ShapeReader(fields)
    this.settings = readSettings(fields, snapshot)
    context.loop = this.settings.loop.number
    this.isShifted = isShifted
    const position = isShifted ? markPure({ get: () => this.origin.map((part) => -part) }) : undefined
    const shift = shapes.readPlacement(new Snapshot({ position }, ''))
    this.placement = shapes.readPlacement(new Snapshot({ matrix }, ''), shift)
    this.camera = fields.readAll(CAMERA, snapshot.section('camera'))
    this.root = shapes.readRoot(snapshot, this.placement, this.camera)
    fields.space = this.placement
    this.lights = readLights(fields, snapshot)
    this.sky = readSky(fields, snapshot)
    this.fog = fields.readAll(FOG, snapshot.section('fog'))
    this.occlusion = scene.occlusion === false ? undefined : fields.readAll(OCCLUSION, snapshot.section('occlusion'))
    this.glow = scene.glow ? fields.readAll(GLOW, snapshot.section('glow')) : undefined
    this.#moving = fields.moving
    this.#placements = shapes.placements
  }

  /** Whether one of its numbers, or its environment, may change while the frame stays the same. */
  get isVolatile(): boolean {
    return isVolatile(this.settings.environment.input) || this.#moving.some(({ input }) => isVolatile(input))
  }

  /** Reads the values that move for a new frame, and says whether any changed. */
  refresh(context: ValueContext): boolean {
    context.loop = this.settings.loop.number
    context.space = context.planes = undefined
    for (const knob of this.#movingKnobs) knob.refresh(context)
    for (const value of this.#moving) {
      context.space = value.space
      value.refresh(context)
    }
    return this.#measure()
  }

  /**
   * Takes the values of `scene` in place, and says whether it did. It stays as it was if the structure differs, if a
   * value is wrong, or if `accept` then returns false or throws. A fresh check gives the error in that case.
   */
  patch(scene: Scene, context: ValueContext, accept: () => boolean = () => true): boolean {
    const edits = new Edits()
    let movingKnobs = this.#movingKnobs
    const isAlike = succeeds(() => {
      movingKnobs = checkKnobs(scene, context)
      return this.#snapshot.compare(scene, edits, context)
    })
    if (!isAlike) return false
    this.#toggle(edits)
    const isTaken = succeeds(() => {
      this.#measure()
      return (this.root?.isAsChecked ?? true) && accept()
    })
    // The next `refresh` measures the nodes with their old values again.
    if (!isTaken) this.#toggle(edits)
    else this.#movingKnobs = movingKnobs
    return isTaken
  }

  #toggle(edits: Edits): void {
    edits.toggle()
    for (const [value] of edits.values) if (value.hasChanged) this.#edited.push(value)
  }

  /** Brings placements and extents up to date. If that throws, the values stay marked for the next try. */
  #measure(): boolean {
    if (this.#edited.length === 0 && !this.#moving.some((value) => value.hasChanged)) return false
    for (const placement of this.#placements) placement.update()
    this.root?.update()
    for (const value of this.#moving) value.hasChanged = false
    for (const value of this.#edited) value.hasChanged = false
    this.#edited = []
    return true
  }
}

function succeeds(attempt: () => boolean): boolean {
  try {
    return attempt()
  } catch {
    return false
  }
}

/** Throws a `ValueError` that names the first thing that is wrong. */
export function checkScene(
  scene: Scene,
  context: ValueContext,
  matrix?: SceneMatrix,
  isShifted?: boolean,
): CheckedScene {
  return new CheckedScene(scene, context, matrix, isShifted)
}
