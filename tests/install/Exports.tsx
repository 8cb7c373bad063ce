// Makes each kind of export of a scene file, and only then draws: the mesh, on a floor.
import { type ReactNode, useEffect, useState } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { renderImage, renderVideo, toGeometry } from 'raymarch-kit/export'
import { parseScene, type Scene } from 'raymarch-kit/scene'

const FILE = '{ "version": 1, "loop": 0.2, "shapes": [{ "type": "sphere", "color": "tomato" }] }'
const SIZE = { width: 64, height: 64 }

async function exportAll(): Promise<Scene> {
  const scene = parseScene(FILE)
  await renderImage(scene, SIZE)
  await renderVideo(scene, SIZE)
  const geometry = await toGeometry(scene, { cellSize: 0.05 })
  return {
    shapes: [
      { type: 'model', geometry, detail: 16, color: 'tomato', position: [0, 0.6, 0] },
      { type: 'plane', checker: 'teal' },
    ],
  }
}

export function Exports(): ReactNode {
  const [scene, setScene] = useState<Scene>()
  useEffect(() => void exportAll().then(setScene), [])
  return <section style={{ width: 200, height: 200 }}>{scene && <RaymarchCanvas scene={scene} />}</section>
}
