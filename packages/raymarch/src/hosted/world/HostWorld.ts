import type { Inputs, LightingPart, Surrounding } from '@raymarch-kit/compiler'
import { ChangeWatch } from '@raymarch-kit/gpu'
import { type Argument, blockName, capitalized, type CheckedScene } from '@raymarch-kit/scene'
import { type Camera, Matrix4, type Object3D, type Scene, type Texture, type WebGLRenderer } from 'three'
import { mapOf } from '../../environment/lazy-environment.ts'
import type { LiveScene } from '../../LiveScene.ts'
import { CasterWatch } from './CasterWatch.ts'
import { findLights, type HostLights } from './find-lights.ts'
import functions from './lights.glsl'
import { shadowMapUniforms, writeShadowFunctions, writeShadowMap } from './shadow-maps.ts'
import { type Declare, writeAmbientLights, writeLamps } from './write-lights.ts'

/** A revision has to fit a 32-bit float. */
const REVISIONS = 2 ** 20

/** Any object may be rendered as a scene. */
type HostScene = Object3D & Partial<Pick<Scene, 'environment' | 'environmentIntensity' | 'environmentRotation' | 'fog'>>

/** All of a host's light that shaders depend on. */
interface Structure {
  readonly lights: HostLights
  readonly environment: Texture | undefined
  readonly shadowType: WebGLRenderer['shadowMap']['type']
  readonly isDepthReversed: boolean
}

/** What one build of a scene reads. Older shaders go on reading the lights that they were made for. */
interface Readings {
  readonly structure: Structure
  readonly readers: (() => Argument)[]
}

const keyOf = ({ lights: { lamps, hemispheres, ambients }, environment, shadowType }: Structure): string =>
  String([
    lamps.map(({ light, hasMap }) => [light.id, hasMap]),
    [...hemispheres, ...ambients].map(({ id }) => id),
    environment?.uuid,
    shadowType,
  ])

/** The lights, shadow maps and environment of the three.js scene around some shapes. */
export class HostWorld implements Surrounding {
  /** The one that it last looked at. */
  scene?: HostScene
  #structure?: Structure
  #shadowRevision = 0
  #written?: LiveScene
  readonly #readings = new WeakMap<CheckedScene, Readings>()
  readonly #values = new ChangeWatch()
  readonly #casters = new CasterWatch()

  get environment(): Texture | undefined {
    return this.#structure?.environment
  }

  /** Whether the host has any light at all. */
  get isLit(): boolean {
    const { lamps = [], hemispheres = [], ambients = [] } = this.#structure?.lights ?? {}
    return lamps.length + hemispheres.length + ambients.length > 0 || Boolean(this.environment)
  }

  /** What it has that the shapes can't take. */
  get excess(): string | undefined {
    return this.#structure?.lights.excess
  }

  /** Looks at the host as it is about to be drawn, and says whether scenes have to be built again. */
  observe(scene: HostScene, camera: Camera, renderer: WebGLRenderer, receivesShadows: boolean): boolean {
    const before = this.#structure
    const lights = findLights(scene, camera, renderer, receivesShadows)
    this.scene = scene
    this.#structure = {
      lights,
      environment: scene.environment ?? undefined,
      shadowType: renderer.shadowMap.type,
      isDepthReversed: renderer.capabilities.reversedDepthBuffer,
    }
    if (lights.lamps.some(({ hasMap }) => hasMap) && this.#casters.changed(scene, camera, renderer, lights.lamps)) {
      this.#shadowRevision = (this.#shadowRevision + 1) % REVISIONS
    }
    return !before || keyOf(before) !== keyOf(this.#structure)
  }

  build(checked: CheckedScene, inputs: Inputs): LightingPart {
    const structure = this.#structure!
    const { lights, environment } = structure
    const readers: (() => Argument)[] = []
    const settings: Record<string, ReturnType<Inputs['live']>> = {}
    const set = (name: string, read: () => Argument): string => {
      readers.push(read)
      settings[name] = inputs.live(read, true)
      return blockName(name)
    }
    const declare: Declare = (stem, read) => set(`host${capitalized(stem)}${readers.length}`, read)
    this.#readings.set(checked, { structure, readers })

    // No shader reads it. It makes a kept picture stale.
    set('shadowRevision', () => this.#shadowRevision)
    const map = mapOf(checked)
    if (map && map === environment) this.#followEnvironment(set)
    const origin = (): readonly number[] => checked.origin
    const lightSource = [
      functions,
      writeLamps(lights, origin, declare),
      writeAmbientLights(lights, declare),
      writeShadows(structure, origin, declare),
      // Clouds and the studio take the light from above as theirs.
      '#undef rmAmbient',
      `#define rmAmbient (rmGivenAmbient + rmHostIrradiance(vec3(0.0, 1.0, 0.0))${map ? ' + rmPrefiltered(vec3(0.0, 1.0, 0.0), 1.0)' : ''})\n`,
    ].join('\n')
    return { features: { HOST_LIGHTS: true, LIGHTS: lights.lamps.length }, settings, lightSource }
  }

  /** Copies the lights' values into a scene that was built with them. */
  update(live: LiveScene): void {
    const readers = this.#readings.get(live.checked)?.readers
    if (!readers) return
    if (this.#values.changed(readers.map((read) => read())) || live !== this.#written) live.values.write('moving')
    this.#written = live
  }

  uniformsOf({ checked }: LiveScene): object | undefined {
    const structure = this.#readings.get(checked)?.structure
    return structure && shadowMapUniforms(structure.lights.lamps, structure.shadowType)
  }

  /** Whether a scene's shaders can read the shadow maps that the host has now. */
  fits({ checked }: LiveScene): boolean {
    const structure = this.#readings.get(checked)?.structure
    return !structure || structure.shadowType === this.#structure!.shadowType
  }

  #followEnvironment(set: (name: string, read: () => Argument) => string): void {
    const turn = new Matrix4()
    const rows = (): number[] => turn.makeRotationFromEuler(this.scene!.environmentRotation!).transpose().elements
    set('environmentIntensity', () => this.scene!.environmentIntensity ?? 1)
    for (const [column, axis] of ['X', 'Y', 'Z'].entries())
      set(`environmentTurn${axis}`, () => rows().slice(4 * column, 4 * column + 3))
  }
}

/** Defines `rmMappedShadow`. */
function writeShadows(
  { lights, shadowType, isDepthReversed }: Structure,
  origin: () => readonly number[],
  declare: Declare,
): string {
  const maps = lights.lamps
    .filter(({ hasMap }) => hasMap)
    .map((lamp, index) => writeShadowMap(lamp, index, shadowType, origin, declare))
  return [
    maps.length > 0 ? writeShadowFunctions(shadowType, isDepthReversed) : '',
    ...maps.map(({ declaration }) => declaration),
    'float rmMappedShadow(int index, vec3 p, vec3 normal) {',
    ...maps.map(({ share }, index) => `  if (index == ${index}) return ${share};`),
    '  return 1.0;\n}',
  ].join('\n')
}
