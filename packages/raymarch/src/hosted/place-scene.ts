import { contextWithoutCss, type Frame, type Light, LIGHTS, type Scene, Value } from '@raymarch-kit/scene'
import { Matrix3, type Matrix4, Vector3 } from 'three'

function placeLight(light: Light, matrix: Matrix4, path: string): Light {
  const isPoint = light.type === 'point'
  if (!isPoint && light.position === undefined) return light
  const position = (frame: Frame): Vector3 => {
    const { numbers } = new Value(LIGHTS.point.position, light.position, path, 'position', contextWithoutCss(frame))
    const own = new Vector3().fromArray(numbers)
    return isPoint ? own.applyMatrix4(matrix) : own.applyMatrix3(new Matrix3().setFromMatrix4(matrix))
  }
  return { ...light, position }
}

/** The scene carried by `matrix`, as it is on each frame. Like the host's own lights, the default sun stays put. */
export function placeScene(scene: Scene, matrix: Matrix4): Scene {
  return {
    ...scene,
    shapes: [{ type: 'union', matrix: () => matrix.elements, children: scene.shapes }],
    lights: scene.lights?.map((light, index) => light && placeLight(light, matrix, `lights[${index}]`)),
  }
}
