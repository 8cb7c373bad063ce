// Ways to hand the kit a scene of many still spheres, of which one has changed.
import { advance, createRoot, extend, flushSync } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { Raymarch, Sphere, Union } from 'raymarch-kit'
import { RaymarchMaterial, RaymarchMesh, type Scene, type SceneNode } from 'raymarch-kit/three'
import { Group, Mesh, type Object3D, PerspectiveCamera, PlaneGeometry, type WebGLRenderer } from 'three'

export interface Ball {
  radius: number
  color: string
  position: readonly [number, number, number]
}

/** `show` is the user's and React's work, and `draw` is the frame in which the kit takes the change. */
export interface Subject {
  show: (balls: readonly Ball[]) => void
  draw: () => void
}

const BLEND = 0.05

const camera = new PerspectiveCamera()
camera.position.set(0, 1, 6)

const sceneOf = (children: SceneNode[]): Scene => ({ shapes: [{ type: 'union', blend: BLEND, children }] })
const newNode = ({ position, ...fields }: Ball): SceneNode => ({ type: 'sphere', ...fields, position: [...position] })
const movingNode = (ball: Ball): SceneNode => ({ ...newNode(ball), position: () => ball.position })

const keptNodes = new WeakMap<Ball, SceneNode>()

function keptNode(ball: Ball): SceneNode {
  if (!keptNodes.has(ball)) keptNodes.set(ball, newNode(ball))
  return keptNodes.get(ball)!
}

function inData(renderer: WebGLRenderer, toNode: (ball: Ball) => SceneNode, isMoved = false): Subject {
  const mesh = isMoved ? new RaymarchMesh() : new Mesh(new PlaneGeometry(2, 2), new RaymarchMaterial())
  if (isMoved) mesh.rotateY(0.5).translateX(0.2)
  return {
    show: (balls) => (mesh.material.scene = sceneOf(balls.map(toNode))),
    draw: () => renderer.render(mesh, camera),
  }
}

async function inJsx(gl: WebGLRenderer, toElement: (ball: Ball, key: number) => ReactNode): Promise<Subject> {
  extend({ Group })
  const root = createRoot(gl.domElement)
  const { width, height } = gl.domElement
  await root.configure({ gl, camera, frameloop: 'never', dpr: 1, size: { width, height, top: 0, left: 0 } })
  const tree = (balls: readonly Ball[]): ReactNode => (
    <Raymarch>
      <Union blend={BLEND}>{balls.map(toElement)}</Union>
    </Raymarch>
  )
  const store = root.render(tree([]))
  return {
    show: (balls) => flushSync(() => root.render(tree(balls))),
    draw: () => advance(0, false, store.getState()),
  }
}

const refs: { current: Object3D | null }[] = []
const sphere = (ball: Ball, key: number): ReactNode => <Sphere key={key} {...ball} position={[...ball.position]} />

export const SUBJECTS: Record<string, (renderer: WebGLRenderer) => Subject | Promise<Subject>> = {
  'data, one new node': (renderer) => inData(renderer, keptNode),
  'data, all nodes new': (renderer) => inData(renderer, newNode),
  'data, all nodes and functions new': (renderer) => inData(renderer, movingNode),
  'data, in a moved RaymarchMesh': (renderer) => inData(renderer, newNode, true),
  JSX: (renderer) => inJsx(renderer, sphere),
  'JSX, each shape with a ref': (renderer) =>
    inJsx(renderer, (ball, key) => <Sphere key={key} {...ball} ref={(refs[key] ??= { current: null })} />),
}
