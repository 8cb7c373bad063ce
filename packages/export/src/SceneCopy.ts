import type { Viewpoint } from '@raymarch-kit/compiler'
import { type LiveScene, RaymarchMaterial } from '@raymarch-kit/raymarch'
import type { Scene } from '@raymarch-kit/scene'
import { Spherical, type Vector3 } from 'three'

type Orbit = NonNullable<RaymarchMaterial['orbit']>

/** An orbit that stays as it is when first asked, however the user drags the real one afterwards. */
function snapshotOf(orbit: Orbit): Orbit {
  let drag: Spherical | undefined
  const move = (offset: Vector3): void => {
    const from = new Spherical().setFromVector3(offset)
    if (!drag) {
      orbit.move(offset)
      const { radius, phi, theta } = new Spherical().setFromVector3(offset)
      drag = new Spherical(radius / from.radius || 1, phi - from.phi, theta - from.theta)
    }
    offset.setFromSpherical(from.set(from.radius * drag.radius, from.phi + drag.phi, from.theta + drag.theta))
  }
  return { move } as Orbit
}

/** An export's own material for a scene. It looks from where the user has dragged a canvas, and listens to no drags. */
export class SceneCopy extends RaymarchMaterial {
  readonly #orbit?: Orbit

  constructor(scene: Scene, orbit?: Orbit) {
    super(scene)
    this.#orbit = orbit && snapshotOf(orbit)
  }

  protected override aim({ checked }: LiveScene): Viewpoint {
    return this.lens.aim(checked, this.size, this.#orbit)
  }
}
