// Makes each kind of export of a scene file, and only then draws: the mesh, with the image as its paint.
import { type ReactNode, useEffect, useState } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { renderImage, renderVideo, toGeometry } from 'raymarch-kit/export'
import { parseScene, type Scene } from 'raymarch-kit/scene'

const FILE = '{ "version": 1, "loop": 0.2, "shapes": [{ "type": "sphere", "color": "tomato" }] }'
const SIZE = { width: 64, height: 64 }

async function exportAll(): Promise<Scene> {
  const scene = parseScene(FILE)
  const map = URL.createObjectURL(await renderImage(scene, SIZE))
  await renderVideo(scene, SIZE)
  const geometry = await toGeometry(scene, { cellSize: 0.05 })
  return { shapes: [{ type: 'model', geometry, detail: 16, width: 3, height: 3, map }] }
}

export function Exports(): ReactNode {
  const [scene, setScene] = useState<Scene>()
  useEffect(() => void exportAll().then(setScene), [])
  return <section style={{ width: 200, height: 200 }}>{scene && <RaymarchCanvas scene={scene} />}</section>
}
