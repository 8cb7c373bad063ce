import type { Viewpoint } from '@raymarch-kit/compiler'
import { type LiveScene, RaymarchMaterial } from '@raymarch-kit/raymarch'
import type { Page, PageBox, Scene } from '@raymarch-kit/scene'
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

function remember<Key, Value>(known: Map<Key, Value>, key: Key, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find())
  return known.get(key)!
}

/** An export's own material for a scene. It looks from where the user has dragged a canvas, and listens to no drags. */
export class SceneCopy extends RaymarchMaterial {
  /** Takes the place of the page's own scroll, for keys over a section. */
  scrollOf?: (selector: string) => number

  readonly #orbit?: Orbit
  readonly #boxes = new Map<unknown, PageBox | undefined>()
  readonly #scrolls = new Map<string, number>()

  constructor(scene: Scene, orbit?: Orbit) {
    super(scene)
    this.#orbit = orbit && snapshotOf(orbit)
  }

  /** The page as it was when first asked, so that a user who scrolls on doesn't move what is being recorded. */
  protected override findPage(): Page {
    const page = super.findPage()
    return {
      boxOf: (anchor, path) => remember(this.#boxes, anchor, () => page?.boxOf(anchor, path)),
      scrollOf: (selector, path) =>
        this.scrollOf?.(selector) ?? remember(this.#scrolls, selector, () => page?.scrollOf(selector, path) ?? 0),
    }
  }

  protected override aim({ checked }: LiveScene): Viewpoint {
    return this.lens.aim(checked, this.size, this.#orbit)
  }
}
