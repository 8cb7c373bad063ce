// The picture, and over it a second canvas for the outline and the gizmo. Both follow the stores with no React between.
import { mountCanvas } from 'raymarch-kit/dom'
import type { Vec2 } from 'raymarch-kit/scene'
import { Picker } from 'raymarch-kit/three'
import { PerspectiveCamera, WebGLRenderer } from 'three'
import { addressesOf } from '../editing/address.ts'
import { selectedNodes } from '../editing/structure.ts'
import { select, useDocument } from '../store/document.ts'
import { usePlayback } from '../store/playback.ts'
import { useView } from '../store/view.ts'
import { cameraFields, MatchedCamera, shownCamera } from './camera.ts'
import { EditedMaterial } from './EditedMaterial.ts'
import { Gizmo } from './Gizmo.ts'
import { Orbit } from './Orbit.ts'
import { Outline } from './Outline.ts'

/** A press that travels further than this many pixels is a drag. */
const CLICK_SLACK = 4

function pointerOf({ clientX, clientY }: PointerEvent, element: HTMLElement): Vec2 {
  const { left, top, width, height } = element.getBoundingClientRect()
  return [(2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height]
}

async function selectAt(material: EditedMaterial, pointer: Vec2, extendsSelection: boolean): Promise<void> {
  const hit = await material.shapeAt(pointer)
  const { scene, selection } = useDocument.getState()
  const found = hit ? addressesOf(scene, [hit.node]) : []
  if (!extendsSelection) select(found)
  else if (selection.includes(found[0])) select(selection.filter((address) => address !== found[0]))
  else select([...selectedNodes({ selection }), ...found])
}

/** Draws the outline and the gizmo, at most once a frame. Returns the gizmo. */
function mountOverlay(element: HTMLElement, signal: AbortSignal): Gizmo {
  const renderer = Object.assign(new WebGLRenderer({ alpha: true, antialias: true }), { autoClear: false })
  const canvas = element.appendChild(Object.assign(renderer.domElement, { className: 'overlay' }))
  const [outline, gizmo, matched] = [
    new Outline(),
    new Gizmo(new PerspectiveCamera(), element, signal),
    new MatchedCamera(),
  ]

  let [width, height, request] = [0, 0, 0]
  let [isStale, isShiftDown] = [true, false]

  function draw(): void {
    const { scene, selection } = useDocument.getState()
    const addresses = selectedNodes({ selection })
    const camera = matched.match(shownCamera(scene), width, height)
    gizmo.follow(camera, isShiftDown)
    // What `follow` changes asks for a frame, which this one already is.
    request = 0
    canvas.hidden = addresses.length === 0 && !gizmo.isShown
    if (canvas.hidden) return
    renderer.clear()
    if (addresses.length > 0) {
      if (isStale) outline.show(scene, addresses)
      isStale = false
      outline.draw(renderer, width, height)
      if (outline.isPending) invalidate()
    }
    renderer.render(gizmo.scene, camera)
  }
  function invalidate(): void {
    if (width > 0 && height > 0) request ||= requestAnimationFrame(draw)
  }
  function markStale(): void {
    isStale = true
    invalidate()
  }
  function followShift({ shiftKey }: PointerEvent): void {
    if (isShiftDown !== shiftKey) invalidate()
    isShiftDown = shiftKey
  }

  const resizes = new ResizeObserver(() => {
    ;[width, height] = [element.clientWidth, element.clientHeight]
    renderer.setDrawingBufferSize(width, height, devicePixelRatio)
    invalidate()
  })
  resizes.observe(element)
  gizmo.controls.addEventListener('change', invalidate)
  element.addEventListener('pointermove', followShift, { signal })
  canvas.addEventListener('webglcontextrestored', markStale, { signal })
  const stops = [useDocument.subscribe(markStale), useView.subscribe(markStale), usePlayback.subscribe(invalidate)]
  signal.addEventListener('abort', () => {
    for (const stop of stops) stop()
    resizes.disconnect()
    for (const owned of [gizmo, outline, renderer]) owned.dispose()
    cancelAnimationFrame(request)
    renderer.forceContextLoss()
    canvas.remove()
  })
  return gizmo
}

/** Returns what takes it away again. `onProblem` gets what keeps the scene from being drawn, and then `undefined`. */
export function mountViewport(
  element: HTMLElement,
  onProblem: (error?: Error) => void,
  onLoading: (isLoading: boolean) => void,
): () => void {
  const mounted = new AbortController()
  const { signal } = mounted
  const material = Object.assign(new EditedMaterial(), { picker: new Picker() })
  const canvas = mountCanvas(element, { material, time: 0, className: 'picture', onError: onProblem })
  const gizmo = mountOverlay(element, signal)

  let press: PointerEvent | undefined
  const { controls } = new Orbit(element, () => press !== undefined, signal)
  // However short, a drag of the gizmo is no click.
  gizmo.controls.addEventListener('objectChange', () => (press = undefined))
  gizmo.controls.addEventListener('dragging-changed', ({ value }) => (controls.enabled = !value))
  element.addEventListener('pointerdown', (event) => (press = event), { signal })
  element.addEventListener('pointercancel', () => (press = undefined), { signal })
  element.addEventListener(
    'pointermove',
    (event) => {
      if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_SLACK)
        press = undefined
      if (usePlayback.getState().isPlaying) usePlayback.setState({ pointer: pointerOf(event, element) })
    },
    { signal },
  )
  element.addEventListener(
    'pointerup',
    (event) => {
      const extendsSelection = event.shiftKey || event.ctrlKey || event.metaKey
      if (press?.button === 0) void selectAt(material, pointerOf(event, element), extendsSelection)
      press = undefined
    },
    { signal },
  )

  function showScene(): void {
    const { scene } = useDocument.getState()
    material.scene = { ...scene, camera: cameraFields(scene) }
  }
  showScene()
  material.onDriven = () => {
    onProblem(material.error)
    onLoading(material.isLoading)
  }
  const stops = [
    useDocument.subscribe((now, before) => now.scene !== before.scene && showScene()),
    useView.subscribe((now, before) => now.orbit !== before.orbit && showScene()),
    usePlayback.subscribe(({ time }) => canvas.update({ time })),
  ]
  return () => {
    for (const stop of stops) stop()
    mounted.abort()
    canvas.dispose()
    material.picker.dispose()
  }
}
