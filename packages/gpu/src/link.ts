// Links a material's program without drawing with it, so that a mistake never reaches the screen.
import type { Material, WebGLRenderer } from 'three'
import { renderNothing } from './aside.ts'
import { Fence } from './Fence.ts'
import { Quad } from './Quad.ts'

/** What three keeps for a program. It has no public way to ask whether one linked. */
interface ThreeProgram {
  program: WebGLProgram
  vertexShader: WebGLShader
  fragmentShader: WebGLShader
  isReady(): boolean
  /** The kit's own, made when the link started. */
  fence?: Fence
}

export type LinkResult = { state: 'pending' } | { state: 'linked' } | { state: 'failed'; log: string }

/** In milliseconds. */
const RETIREMENT_CHECK = 250

const quad = /* @__PURE__ */ new Quad()
const linkedPrograms = new WeakSet<ThreeProgram>()
/** Materials that nobody wants any longer, and whose programs are still linking. */
const retiring = new WeakMap<WebGLRenderer, Set<Material>>()

/**
 * Renderers that would sooner wait a few tasks for a link than block the page, as asking about one does where the browser
 * can't compile in parallel. A canvas is not among them, since its first frame would be later.
 */
export const patientRenderers: WeakSet<WebGLRenderer> = new WeakSet()

export function programOf(renderer: WebGLRenderer, material: Material): ThreeProgram | undefined {
  return (renderer.properties.get(material) as { currentProgram?: ThreeProgram }).currentProgram
}

export const isContextLost = (renderer: WebGLRenderer): boolean => renderer.getContext().isContextLost()

/** Hands the driver what has been asked for so far, to work on while the page goes on. */
export const flush = (renderer: WebGLRenderer): void => renderer.getContext().flush()

function isLinking(renderer: WebGLRenderer, material: Material): boolean {
  return programOf(renderer, material)?.isReady() === false && !isContextLost(renderer)
}

function startLink(renderer: WebGLRenderer, material: Material): void {
  const idle = quad.material
  quad.material = material
  try {
    renderer.compile(quad, quad.camera)
  } finally {
    quad.material = idle
  }
  // three deletes a program's shaders when it first draws with it, which may be never. They last while attached.
  const { vertexShader, fragmentShader } = programOf(renderer, material)!
  for (const shader of [vertexShader, fragmentShader]) renderer.getContext().deleteShader(shader)
  // `compile` leaves its own lights in force, which would turn a host's meshes black. Any nested render ends by
  // bringing back those of the render around it.
  renderNothing(renderer, renderer.getRenderTarget())
}

/** Starts the link if need be, and says how far it is. With `wait` it blocks until the driver is done. */
export function link(renderer: WebGLRenderer, material: Material, wait: boolean): LinkResult {
  const known = programOf(renderer, material)
  if (known && linkedPrograms.has(known)) return { state: 'linked' }
  if (isContextLost(renderer)) return { state: 'pending' }
  if (!known) {
    // A link can't be cancelled, so of the shaders that are asked for meanwhile only the newest is started.
    const isBusy = [...(retiring.get(renderer) ?? [])].some((old) => isLinking(renderer, old))
    if (isBusy && !wait) return { state: 'pending' }
    startLink(renderer, material)
  }

  const gl = renderer.getContext()
  const linking = programOf(renderer, material)
  if (!linking || !(wait || linking.isReady())) return { state: 'pending' }
  if (!wait && patientRenderers.has(renderer) && !(linking.fence ??= new Fence(renderer)).isPassed)
    return { state: 'pending' }
  if (gl.getProgramParameter(linking.program, gl.LINK_STATUS)) {
    linkedPrograms.add(linking)
    return { state: 'linked' }
  }
  if (gl.isContextLost()) return { state: 'pending' }
  const broken = gl.getShaderParameter(linking.vertexShader, gl.COMPILE_STATUS) ? 'fragmentShader' : 'vertexShader'
  return { state: 'failed', log: gl.getShaderInfoLog(linking[broken]) || gl.getProgramInfoLog(linking.program) || '' }
}

/** Disposes of a material once its program has linked, since deleting it sooner blocks the page until then. */
export function retire(renderer: WebGLRenderer | undefined, material: Material): void {
  if (renderer && isLinking(renderer, material)) {
    retiring.set(renderer, (retiring.get(renderer) ?? new Set<Material>()).add(material))
    setTimeout(retire, RETIREMENT_CHECK, renderer, material)
    return
  }
  if (renderer) retiring.get(renderer)?.delete(material)
  material.dispose()
}
