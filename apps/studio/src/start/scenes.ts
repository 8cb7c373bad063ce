import { parseScene, type SceneFile } from 'raymarch-kit/scene'
import { replaceScene } from '../store/document.ts'
import { notify } from '../ui/Notices.tsx'

export function startScene(_name: string, scene: SceneFile): void {
  replaceScene(scene)
}

export async function openSceneFile(file: File): Promise<void> {
  try {
    startScene(file.name, parseScene(await file.text()))
  } catch (error) {
    notify(`${file.name} wasn't opened: ${(error as Error).message}`, 'error')
  }
}
