// Each test is one private or undocumented detail of three's that this package relies on. If a newer three fails one, its
// name says what changed, and which file has to follow.
import { AmbientLight, Mesh, MeshLambertMaterial, PlaneGeometry, Scene, ShaderMaterial } from 'three'
import { expect, test } from 'vitest'
import { renderer } from '../../../tests/support/stage.ts'
import { renderNothing } from './aside.ts'
import { link, programOf } from './link.ts'
import { Pass } from './Pass.ts'
import { createQuadMaterial, Quad } from './Quad.ts'
import { createTarget, prepareTarget, readBytes } from './targets.ts'

const FLAT = 'precision highp float; uniform float level; out vec4 color; void main() { color = vec4(level); }'

test('link.ts: renderer.properties holds a currentProgram, with its GL program, its shaders and isReady', () => {
  const [quad, material] = [new Quad(), createQuadMaterial(FLAT)]
  renderer.compile(Object.assign(quad, { material }), quad.camera)
  expect(programOf(renderer, material)).toMatchObject({
    program: expect.any(WebGLProgram),
    vertexShader: expect.any(WebGLShader),
    fragmentShader: expect.any(WebGLShader),
    isReady: expect.any(Function),
  })
})

test('KitMaterial.ts: raw materials with the same source share one program', () => {
  const [first, second] = [createQuadMaterial(FLAT), createQuadMaterial(FLAT)]
  for (const material of [first, second]) link(renderer, material, true)
  expect(programOf(renderer, first)).toBe(programOf(renderer, second))
})

test("link.ts: a nested render brings back the host's lights after a compile", async () => {
  const [target, mesh] = [createTarget({}), new Mesh(new PlaneGeometry(2, 2), new MeshLambertMaterial())]
  mesh.onBeforeRender = () => link(renderer, createQuadMaterial(`${FLAT} // new`), true)
  renderer.setRenderTarget(target)
  renderer.render(new Scene().add(mesh, new AmbientLight('white', Math.PI)), new Quad().camera)
  renderer.setRenderTarget(null)
  expect([...(await readBytes(renderer, target))]).toEqual([255, 255, 255, 255])
})

test('targets.ts: renderer.properties starts a new record for a target that was resized or disposed of', () => {
  const target = createTarget({})
  const prepare = (size) => prepareTarget(renderer, target, size, size)
  expect([prepare(2), prepare(2), prepare(3), (target.dispose(), prepare(3))]).toEqual([true, false, true, true])
})

test("blit.ts: renderer.properties holds a target's __webglFramebuffer", () => {
  const target = createTarget({})
  prepareTarget(renderer, target)
  expect(renderer.properties.get(target).__webglFramebuffer).toBeInstanceOf(WebGLFramebuffer)
})

test('targets.ts: renderer.properties is made afresh for a restored context', async () => {
  const target = createTarget({})
  const next = (type) =>
    new Promise((resolve) => renderer.domElement.addEventListener(type, () => setTimeout(resolve), { once: true }))
  prepareTarget(renderer, target)
  renderer.forceContextLoss()
  await next('webglcontextlost')
  renderer.forceContextRestore()
  await next('webglcontextrestored')
  expect(prepareTarget(renderer, target)).toBe(true)
})

test('Pass.ts: renderBufferDirect draws with no scene or attribute in onAfterRender, and uploads uniforms each time', async () => {
  const [target, pass] = [createTarget({}), new Pass(FLAT)]
  renderNothing(renderer, target, () => [1, 0.2].forEach((level) => pass.draw(renderer, target, { level })))
  expect([...(await readBytes(renderer, target))]).toEqual([51, 51, 51, 51])
})

test('MaterialCopy.ts: a material keeps its listeners in _listeners', () => {
  const [material, listener] = [new ShaderMaterial(), () => {}]
  material.addEventListener('dispose', listener)
  expect(material._listeners).toEqual({ dispose: [listener] })
})
