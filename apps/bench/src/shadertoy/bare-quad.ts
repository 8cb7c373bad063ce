// The least that runs a Shadertoy shader: WebGL2 with no library, one triangle, and a pair of float targets.
import { type Size, type Stage, stageOf } from '../stage.ts'

const VERTEX = 'void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }'
const HEADER = `precision highp float;
precision highp int;
uniform vec3 iResolution;
uniform float iTime;
uniform highp sampler2D iChannel0;
out vec4 result;`

function compile(gl: WebGL2RenderingContext, code: string, ending: string): WebGLProgram {
  const program = gl.createProgram()
  const fragment = `${HEADER}\n${code}\nvoid main() { mainImage(result, gl_FragCoord.xy); ${ending} }`
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(type)!
    gl.shaderSource(shader, `#version 300 es\n${source}`)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  gl.linkProgram(program)
  return program
}

function createTarget(gl: WebGL2RenderingContext, [width, height]: Size): [WebGLTexture, WebGLFramebuffer] {
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()]
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, width, height)
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE)
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
  return [texture, framebuffer]
}

export function createBareStage(tabs: { image: string; bufferA?: string }, size: Size): Stage {
  const [width, height] = size
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false })!
  for (const extension of ['EXT_color_buffer_float', 'OES_texture_float_linear']) gl.getExtension(extension)
  const image = compile(gl, tabs.image, 'result.a = 1.0;')
  const buffer = tabs.bufferA && compile(gl, tabs.bufferA, '')
  const targets = buffer ? [createTarget(gl, size), createTarget(gl, size)] : []

  const run = (program: WebGLProgram, into: WebGLFramebuffer | null, time: number): void => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, into)
    gl.bindTexture(gl.TEXTURE_2D, targets[0]?.[0] ?? null)
    gl.useProgram(program)
    gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), width, height, 1)
    gl.uniform1f(gl.getUniformLocation(program, 'iTime'), time)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }
  return stageOf(gl, size, (time) => {
    if (buffer) run(buffer, targets[1][1], time)
    targets.reverse()
    run(image, null, time)
  })
}
