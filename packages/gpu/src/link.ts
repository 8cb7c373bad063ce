// Links a material's program without drawing with it, so that a mistake never reaches the screen.
import { type Material, Object3D, type WebGLRenderer } from 'three'
import { aside, type Quad } from './passes.ts'

/** What three keeps for a program. It has no public way to ask whether one linked. */
interface ThreeProgram {
  program: WebGLProgram
  vertexShader: WebGLShader
  fragmentShader: WebGLShader
  isReady(): boolean
}

export type LinkResult =
  | { state: 'pending' }
  | { state: 'linked'; program: WebGLProgram }
  | { state: 'failed'; log: string; stage: 'vertex' | 'fragment' }

function programOf(renderer: WebGLRenderer, material: Material): ThreeProgram | undefined {
  return (renderer.properties.get(material) as { currentProgram?: ThreeProgram }).currentProgram
}

/** Starts the link if need be, and says how far it is. With `wait` it blocks until the driver is done. */
export function link(renderer: WebGLRenderer, quad: Quad, material: Material, wait: boolean): LinkResult {
  const gl = renderer.getContext()
  if (gl.isContextLost()) return { state: 'pending' }
  if (!programOf(renderer, material)) {
    quad.material = material
    renderer.compile(quad, quad.camera)
    // three deletes a program's shaders when it first draws with it, which may be never. They last while attached.
    const { vertexShader, fragmentShader } = programOf(renderer, material)!
    for (const shader of [vertexShader, fragmentShader]) gl.deleteShader(shader)
    // `compile` leaves its own lights in force, which would turn a host's meshes black. Any nested render ends by
    // bringing back those of the render around it.
    aside(renderer, () => renderer.render(new Object3D(), quad.camera))
  }
  const linking = programOf(renderer, material)
  if (!linking || !(wait || linking.isReady())) return { state: 'pending' }
  if (gl.getProgramParameter(linking.program, gl.LINK_STATUS)) return { state: 'linked', program: linking.program }
  if (gl.isContextLost()) return { state: 'pending' }

  const stage = gl.getShaderParameter(linking.vertexShader, gl.COMPILE_STATUS) ? 'fragment' : 'vertex'
  const log = gl.getShaderInfoLog(linking[`${stage}Shader`]) || gl.getProgramInfoLog(linking.program)
  return { state: 'failed', log: log ?? '', stage }
}
