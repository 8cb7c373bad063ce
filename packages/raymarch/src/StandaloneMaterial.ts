import { provideCompilerModules } from '@raymarch-kit/compiler'
import { providePageReader } from '@raymarch-kit/page'
import { type Frame, type Pace, provideMotions, type Scene } from '@raymarch-kit/scene'
import * as staleTiles from './changes/stale-tiles.ts'
import * as crowdLists from './CrowdLists.ts'
import * as effects from './effects/Effects.ts'
import { effectsModule } from './effects/lazy-effects.ts'
import { environmentModule } from './environment/lazy-environment.ts'
import * as environment from './environment/SceneEnvironment.ts'
import { crowdListsModule, orbitModule, staleTilesModule } from './late-modules.ts'
import * as orbit from './Orbit.ts'
import { RaymarchMaterial } from './RaymarchMaterial.ts'
import { SpringClock } from './SpringClock.ts'

/**
 * The `RaymarchMaterial` that users get. In their own loop it has to draw any scene on its first frame, so it brings
 * along the code that a canvas would fetch.
 */
export class StandaloneMaterial extends RaymarchMaterial {
  readonly #springClock = new SpringClock()

  constructor(scene?: Scene) {
    super(scene)
    provideCompilerModules()
    provideMotions()
    providePageReader()
    crowdListsModule.provide(crowdLists)
    effectsModule.provide(effects)
    environmentModule.provide(environment)
    orbitModule.provide(orbit)
    staleTilesModule.provide(staleTiles)
  }

  protected override ownPace({ time }: Frame): Pace {
    return { springTime: this.#springClock.read(time) }
  }
}
