import { declarations, type Scene, type SceneFile, type SceneNode } from 'raymarch-kit/scene'
import {
  Camera,
  Mesh,
  NoBlending,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { indicesIn, type TreeNode } from '../editing/address.ts'
import { cameraFields } from './camera.ts'
import { EditedMaterial } from './EditedMaterial.ts'
import fragmentShader from './outline.glsl'

/** In CSS pixels, on each side of the edge. */
const HALF_WIDTH = 1.1
const VERTEX_SHADER = 'varying vec2 place; void main() { place = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }'

/** Groups that leave their children no surface of their own. */
const DISSOLVING = ['cloud', 'morph']

const forms = new WeakMap<TreeNode, TreeNode>()

function asPlainGroup({ position, rotation, scale, matrix, anchor }: TreeNode): TreeNode {
  return { type: 'union', position, rotation, scale, matrix, anchor }
}

/** Without its colours and looks, which would only cost time. */
function bare(node: TreeNode): TreeNode {
  if (node.type === 'cloud') return asPlainGroup(node)
  const fields = Object.entries(node).filter(([name]) => !(name in declarations.surface) && name !== 'checker')
  return Object.fromEntries(fields) as TreeNode
}

function formOf(node: TreeNode): TreeNode {
  if (!node) return node
  if (!forms.has(node))
    forms.set(node, { ...bare(node), ...(node.children && { children: node.children.map(formOf) }) })
  return forms.get(node)!
}

/** The selected nodes alone, each whole, even if it only carves or paints another. */
function selectionScene(scene: SceneFile, addresses: readonly string[]): Scene {
  const selected = new Set(addresses)
  const within = (nodes: TreeNode[], list: string): TreeNode[] =>
    indicesIn(list, addresses).map((index) => {
      const [node, address] = [nodes[index], `${list}.${index}`]
      if (selected.has(address)) return { ...formOf(node), visible: true }

      const warps = declarations.nodes[node.type].role === 'modifier' && !DISSOLVING.includes(node.type)
      const children = within(node.children!, `${address}.children`)
      return { ...(warps ? bare(node) : asPlainGroup(node)), visible: true, children }
    })
  return {
    shapes: within(scene.shapes as TreeNode[], 'shapes') as object as SceneNode[],
    camera: { ...cameraFields(scene), aperture: undefined },
    lights: [],
    sky: 'transparent',
    occlusion: false,
    far: scene.far,
    loop: scene.loop,
  }
}

/** Traces the selection by itself, and draws a line around it. */
export class Outline {
  readonly #material = Object.assign(new EditedMaterial(), { onError: () => {} })
  readonly #target = new WebGLRenderTarget(1, 1, { depthBuffer: false })
  readonly #reach = new Vector2()
  readonly #geometry = new PlaneGeometry(2, 2)
  readonly #mask = Object.assign(new Mesh(this.#geometry, this.#material), { frustumCulled: false })
  readonly #line = Object.assign(
    new Mesh(
      this.#geometry,
      new ShaderMaterial({
        vertexShader: VERTEX_SHADER,
        fragmentShader,
        uniforms: { mask: { value: this.#target.texture }, reach: { value: this.#reach } },
        blending: NoBlending,
        depthTest: false,
      }),
    ),
    { frustumCulled: false },
  )
  readonly #camera = new Camera()
  #drawnRevision = -1

  /** Whether it has to be drawn again, though nothing changes. */
  get isPending(): boolean {
    return this.#material.isLoading || this.#material.isSettling
  }

  show(scene: SceneFile, addresses: readonly string[]): void {
    this.#material.scene = selectionScene(scene, addresses)
  }

  /** Draws nothing while a new selection's shaders are on their way. */
  draw(renderer: WebGLRenderer, width: number, height: number): void {
    const [material, target] = [this.#material, this.#target]
    const isResized = target.width !== width || target.height !== height
    target.setSize(width, height)
    material.uniforms.uResolution.value.set(width, height)
    if (!material.drive(renderer) || material.isLoading || material.error) return
    if (isResized || material.revision !== this.#drawnRevision) {
      renderer.setRenderTarget(target)
      renderer.clear()
      renderer.render(this.#mask, this.#camera)
      renderer.setRenderTarget(null)
      this.#drawnRevision = material.revision
    }
    this.#reach.set(HALF_WIDTH / width, HALF_WIDTH / height)
    renderer.render(this.#line, this.#camera)
  }

  dispose(): void {
    for (const owned of [this.#material, this.#target, this.#geometry, this.#line.material]) owned.dispose()
  }
}
