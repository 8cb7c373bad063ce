// The half of pictures.ts that runs in the browser.
import { orbit, type Scene } from 'raymarch-kit/presets'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { gallery } from '../tests/support/gallery.ts'
import { draw, renderer } from '../tests/support/stage.ts'

const COLUMNS = 4
const CARD = { width: 440, height: 275 }
const GAP = 8
/** These take two columns, which fills the last row and shows a wide canvas. */
const WIDE = ['dunes', 'tiles']
const DARK = ['chrome', 'bubbles', 'dunes', 'gyroid', 'planet', 'silk', 'pebbles']

function createPainter(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
}

/** The picture stays on the shared canvas until the next one is drawn. */
function render(scene: Scene, width: number, height: number, time = 0): HTMLCanvasElement {
  const material = new RaymarchMaterial(scene)
  draw(material, { width, height, time })
  if (material.error) throw material.error
  material.dispose()
  return renderer.domElement
}

export function galleryPicture(): HTMLCanvasElement {
  const [across, down] = [CARD.width + GAP, CARD.height + GAP]
  const rows = Math.ceil((gallery.length + WIDE.length) / COLUMNS)
  const painter = createPainter(COLUMNS * across - GAP, rows * down - GAP)
  painter.fillStyle = '#2b2f3d'
  painter.fillRect(0, 0, painter.canvas.width, painter.canvas.height)
  painter.font = '600 22px system-ui, sans-serif'
  let cell = 0
  for (const preset of gallery) {
    const [span, isDark] = [WIDE.includes(preset.id) ? 2 : 1, DARK.includes(preset.id)]
    const [x, y, width] = [(cell % COLUMNS) * across, Math.floor(cell / COLUMNS) * down, span * across - GAP]
    const picture = render(preset({ theme: isDark ? 'dark' : 'light' }), 2 * width, 2 * CARD.height)
    painter.drawImage(picture, x, y, width, CARD.height)
    painter.fillStyle = isDark ? '#fff' : '#14161c'
    painter.fillText(preset.id, x + 20, y + 38)
    cell += span
  }
  return painter.canvas
}

export function heroPicture(): HTMLCanvasElement {
  const painter = createPainter(1600, 640)
  const scene = orbit()
  // A longer lens than the preset's own suits so wide a strip.
  painter.drawImage(render({ ...scene, camera: { ...scene.camera, fov: 38 } }, 1600, 640, 1), 0, 0)
  return painter.canvas
}
