import type { Host } from '@raymarch-kit/gpu'
import type { RaymarchMaterial } from '@raymarch-kit/raymarch'
import type { Frame, Scene } from '@raymarch-kit/scene'
import type { SettingProps } from '../options.ts'
import type { SceneEvents } from '../SceneSource.ts'
import { MaterialDriver } from './MaterialDriver.ts'

/** Gives a scene's material its scene, for the canvas and for `<Raymarch>` alike. */
export class SceneDriver<Given extends RaymarchMaterial = RaymarchMaterial> extends MaterialDriver<Given> {
  #scene?: Scene
  #settings?: SettingProps

  constructor(material: Given, host: Host) {
    super(material, material, host)
  }

  /**
   * Call on every frame. The host's settings go over the scene's own. Each render of the host's brings a new object of
   * them, so a scene that was edited in place is read again then too.
   */
  show(scene: Scene, settings: SettingProps, events: SceneEvents | undefined): void {
    if (scene !== this.#scene || settings !== this.#settings) this.material.scene = { ...scene, ...settings }
    this.#scene = scene
    this.#settings = settings
    this.material.picker = events?.picker
  }

  /** JavaScript is precise at any time, so functions get the true one unless they have GLSL to keep step with. */
  protected override frameFor(frame: Frame, shaderTime: number): Frame {
    return this.material.readsTime ? super.frameFor(frame, shaderTime) : frame
  }
}
