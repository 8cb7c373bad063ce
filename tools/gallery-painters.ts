// The half of pictures.ts that runs in the browser.
import { orbit, type Scene } from 'raymarch-kit/presets'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { loaded } from '../tests/support/baked.ts'
import { gallery } from '../tests/support/gallery.ts'
import { draw, renderer } from '../tests/support/stage.ts'

const COLUMNS = 4
const CARD = { width: 440, height: 275 }
const GAP = 8
/** These come first, and the rest follow in the alphabet's order. */
const LEADING = ['frost', 'cumulus', 'ribbons', 'neon', 'keycap', 'dew', 'balloon', 'wake', 'morph', 'coil']
const DARK = [
  'cumulus',
  'neon',
  'keycap',
  'dew',
  'wake',
  'morph',
  'bubbles',
  'chrome',
  'dunes',
  'gyroid',
  'planet',
  'silk',
  'pebbles',
]

function createPainter(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
}

/** The picture stays on the shared canvas until the next one is drawn. */
async function render(scene: Scene, width: number, height: number, time = 0): Promise<HTMLCanvasElement> {
  const material = new RaymarchMaterial(scene)
  await loaded(material)
  draw(material, { width, height, time })
  if (material.error) throw material.error
  material.dispose()
  return renderer.domElement
}

export async function galleryPicture(): Promise<HTMLCanvasElement> {
  const [across, down] = [CARD.width + GAP, CARD.height + GAP]
  const rows = Math.ceil(gallery.length / COLUMNS)
  const painter = createPainter(COLUMNS * across - GAP, rows * down - GAP)
  painter.fillStyle = '#2b2f3d'
  painter.fillRect(0, 0, painter.canvas.width, painter.canvas.height)
  painter.font = '600 22px system-ui, sans-serif'
  const ordered = new Set([...LEADING.map((name) => gallery.find(({ id }) => id === name)!), ...gallery])
  for (const [cell, preset] of [...ordered].entries()) {
    const isDark = DARK.includes(preset.id)
    const [x, y] = [(cell % COLUMNS) * across, Math.floor(cell / COLUMNS) * down]
    const picture = await render(preset({ theme: isDark ? 'dark' : 'light' }), 2 * CARD.width, 2 * CARD.height)
    painter.drawImage(picture, x, y, CARD.width, CARD.height)
    painter.fillStyle = isDark ? '#fff' : '#14161c'
    painter.fillText(preset.id, x + 20, y + 38)
  }
  return painter.canvas
}

export async function heroPicture(): Promise<HTMLCanvasElement> {
  const painter = createPainter(1600, 640)
  const scene = orbit()
  // A longer lens than the preset's own suits so wide a strip.
  painter.drawImage(await render({ ...scene, camera: { ...scene.camera, fov: 38 } }, 1600, 640, 1), 0, 0)
  return painter.canvas
}
