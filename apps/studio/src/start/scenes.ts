import type { SceneFile } from 'raymarch-kit/scene'
import { library } from '../library/connect.ts'

export { openFile as openSceneFile } from '../library/incoming.ts'

/** The scene that was open stays in the list. */
export function startScene(name: string, scene: SceneFile): void {
  void library.create(name, scene)
}
