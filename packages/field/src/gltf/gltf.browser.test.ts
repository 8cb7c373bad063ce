// However a file spells its triangles, they are the same triangles.
import { BufferAttribute, BufferGeometry, Group, InstancedMesh, Matrix4, Mesh, TorusGeometry, Vector3 } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { expect, onTestFinished, test, vi } from 'vitest'
import { GltfWriter } from '../../../../tests/support/gltf.ts'
import { loadGltf } from './load.ts'

const CORNERS = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1]
const FACES = [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3]
const tetrahedron = (corners = CORNERS) =>
  new BufferGeometry().setAttribute('position', new BufferAttribute(Float32Array.from(corners), 3)).setIndex(FACES)
/** The tetrahedron as 16-bit numbers, from meshoptimizer's encoder. */
const PACKED = {
  corners: 'oAEYAAAAATwAAAD+/QEGAAAAAQ8AAAD+/QEBAAAAAQMAAAD+AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==',
  faces: '4f4OAhHwBAB2h1ZneKmGZYlomAFpAAA=',
}

const urlOf = (content) => URL.createObjectURL(new Blob([content]))

/** Each triangle as text, whichever corner it starts from and whichever way it faces. */
function spelled(parts) {
  const triangles = parts.flatMap(({ geometry, matrix }) => {
    const { position } = geometry.attributes
    const corners = Array.from(geometry.index?.array ?? Array(position.count).keys(), (vertex: number) => {
      const point = new Vector3().fromBufferAttribute(position, vertex).applyMatrix4(matrix)
      return point
        .toArray()
        .map((part) => Math.round(1000 * part) + 0)
        .join()
    })
    return corners.flatMap((_, at) =>
      at % 3
        ? []
        : corners
            .slice(at, at + 3)
            .sort()
            .join(' '),
    )
  })
  return triangles.sort((a, b) => a.localeCompare(b))
}

const TETRAHEDRON = spelled([{ geometry: tetrahedron(), matrix: new Matrix4() }])
const alone = (primitive, node = {}, mesh = {}) => ({
  nodes: [{ mesh: 0, ...node }],
  meshes: [{ primitives: [primitive], ...mesh }],
})
const plain = (file) => alone(file.primitive(tetrahedron()))
const indices = (file, list = FACES) => file.accessor(Uint8Array.from(list), 'SCALAR')
const positions = (file, list = CORNERS) => ({ POSITION: file.accessor(Float32Array.from(list), 'VEC3') })
const lowered = CORNERS.map((part, at) => (at % 3 === 1 ? part - 5 : part))

const SPELLINGS = {
  'a .glb': (file) => file.glb(plain(file)),
  'a .gltf with a BOM and CRLF': (file) => `\uFEFF${file.text(plain(file)).replaceAll('\n', '\r\n')}`,
  'no indices': (file) => file.glb(alone(file.primitive(tetrahedron().toNonIndexed()))),
  'no scene': (file) => file.glb({ ...plain(file), scenes: undefined }),
  'a strip': (file) =>
    file.glb(alone({ attributes: positions(file), indices: indices(file, [0, 1, 2, 3, 0, 1]), mode: 5 })),
  'a fan, a triangle and lines': (file) => {
    const attributes = positions(file)
    const fan = { attributes, indices: indices(file, [0, 1, 2, 3, 1]), mode: 6 }
    const primitives = [fan, { attributes, indices: indices(file, [1, 2, 3]) }, { attributes, mode: 1 }]
    return file.glb({ nodes: [{ mesh: 0 }], meshes: [{ primitives }] })
  },
  'quantized and interleaved numbers': (file) => {
    const padded = Int16Array.from({ length: 16 }, (_, at) => (at % 4 === 3 ? 9 : -32_767 * CORNERS[at - (at >> 2)]))
    const POSITION = file.accessor(padded, 'VEC3', { count: 4, normalized: true }, { byteStride: 8 })
    return file.glb(alone({ attributes: { POSITION }, indices: indices(file) }, { scale: [-1, -1, -1] }))
  },
  'a sparse accessor': (file) => {
    const sparse = {
      count: 3,
      indices: { bufferView: file.view(Uint8Array.of(1, 2, 3)), componentType: 5121 },
      values: { bufferView: file.view(Float32Array.from(CORNERS.slice(3))) },
    }
    const POSITION = file.accessors.push({ componentType: 5126, type: 'VEC3', count: 4, sparse }) - 1
    return file.glb(alone({ attributes: { POSITION }, indices: indices(file) }))
  },
  'a morph target': (file) => {
    const targets = [
      positions(
        file,
        CORNERS.map((_, at) => (at % 3 === 1 ? 10 : 0)),
      ),
    ]
    return file.glb(alone({ ...file.primitive(tetrahedron(lowered)), targets }, {}, { weights: [0.5] }))
  },
  'a skin': (file) => {
    const JOINTS_0 = file.accessor(
      Uint8Array.from({ length: 16 }, (_, at) => at % 2),
      'VEC4',
    )
    const WEIGHTS_0 = file.accessor(new Float32Array(16).fill(0.25), 'VEC4')
    const unbind = Float32Array.from([...new Matrix4().makeTranslation(0, -1, 0).elements, ...new Matrix4().elements])
    return file.glb({
      meshes: [
        { primitives: [{ attributes: { ...positions(file, lowered), JOINTS_0, WEIGHTS_0 }, indices: indices(file) }] },
      ],
      nodes: [
        { children: [1, 2] },
        { mesh: 0, skin: 0, scale: [9, 9, 9] },
        { translation: [0, 4, 0], children: [3] },
        { translation: [0, 3, 0] },
      ],
      skins: [{ joints: [2, 3], inverseBindMatrices: file.accessor(unbind, 'MAT4') }],
    })
  },
  'meshopt compression': (file) => {
    const pack = (base64, fields, accessor) => {
      const view = file.view(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)))
      const extensions = { EXT_meshopt_compression: { ...file.bufferViews[view], ...fields } }
      file.bufferViews[view] = {
        buffer: 1,
        byteLength: fields.count * fields.byteStride,
        byteStride: fields.byteStride,
        extensions,
      }
      return file.accessors.push({ bufferView: view, count: fields.count, ...accessor }) - 1
    }
    const POSITION = pack(
      PACKED.corners,
      { count: 4, byteStride: 8, mode: 'ATTRIBUTES' },
      { componentType: 5122, type: 'VEC3', normalized: true },
    )
    const faces = pack(
      PACKED.faces,
      { count: 12, byteStride: 2, mode: 'TRIANGLES' },
      { componentType: 5123, type: 'SCALAR' },
    )
    return file.glb({
      ...alone({ attributes: { POSITION }, indices: faces }),
      extensionsRequired: ['EXT_meshopt_compression'],
    })
  },
}

test.each(Object.keys(SPELLINGS))('a file with %s gives its triangles', async (name) => {
  expect(spelled(await loadGltf(urlOf(SPELLINGS[name](new GltfWriter())), 'url'))).toEqual(TETRAHEDRON)
})

test('a file may be a data: URL, or have its buffer beside it, and its images are never fetched', async () => {
  const file = new GltfWriter()
  const fields = { ...plain(file), images: [{ uri: 'skin.png' }] }
  expect(spelled(await loadGltf(`data:model/gltf+json;base64,${btoa(file.text(fields))}`, 'url'))).toEqual(TETRAHEDRON)

  const served = {
    '/models/a.gltf': file.text(fields, 'the data.bin'),
    '/models/the%20data.bin': Uint8Array.from(file.bytes),
  }
  const fetches = vi.spyOn(window, 'fetch').mockImplementation(async (url: string) => {
    const body = served[new URL(url, location.href).pathname]
    return new Response(body, { status: body ? 200 : 404 })
  })
  onTestFinished(() => fetches.mockRestore())
  expect(spelled(await loadGltf('/models/a.gltf?from=/elsewhere/', 'url'))).toEqual(TETRAHEDRON)
  expect(fetches).toHaveBeenCalledTimes(2)
  delete served['/models/the%20data.bin']
  await expect(loadGltf('/models/a.gltf', 'url')).rejects.toThrow(
    "Its buffer the data.bin can't be read. Its server answered 404",
  )
})

test.each([true, false])(
  "three's exporter's nested, mirrored and instanced meshes are where three draws them (binary: %s)",
  async (binary) => {
    const [ring, many] = [new Mesh(new TorusGeometry(1, 0.3, 3, 4)), new InstancedMesh(tetrahedron(), undefined, 2)]
    const copies = [new Matrix4().makeTranslation(3, 0, 1), new Matrix4().makeRotationX(1).setPosition(0, 2, 0)]
    copies.forEach((matrix, index) => many.setMatrixAt(index, matrix))
    const group = new Group().add(ring, many)
    group.rotation.set(0.3, 0.5, 0)
    ring.scale.set(-1, 2, 1)
    many.position.set(0, 0, -4)
    group.updateMatrixWorld()
    const file = await new GLTFExporter().parseAsync(group, { binary, trs: binary })
    const expected = [
      { geometry: ring.geometry, matrix: ring.matrixWorld },
      ...copies.map((matrix) => ({ geometry: many.geometry, matrix: matrix.premultiply(many.matrixWorld) })),
    ]
    expect(spelled(await loadGltf(urlOf(binary ? file : JSON.stringify(file)), 'url'))).toEqual(spelled(expected))
  },
)

const MISTAKES = {
  'sent a web page': () => '<!doctype html><title>App</title>',
  'neither a .glb nor a .gltf': () => 'v 0 0 0\nf 1 2 3',
  'Git LFS pointer': () => 'version https://git-lfs.github.com/spec/v1\n',
  'JSON, but not a glTF': () => '{ "shapes": [] }',
  'not glTF 2.0': () => '{ "asset": { "version": "1.0" } }',
  'compressed with Draco': (file) => file.glb({ ...plain(file), extensionsRequired: ['KHR_draco_mesh_compression'] }),
  'damaged: buffer 0 is cut short': (file) => file.glb(plain(file)).slice(0, -8),
  'damaged: it has no mesh 3': (file) => file.glb({ ...plain(file), nodes: [{ mesh: 3 }] }),
  'damaged: node 0 is in its scene twice': (file) => file.glb({ nodes: [{ children: [0] }] }),
  'A blob: URL has no files beside it': (file) => file.text(plain(file), 'data.bin'),
  'more than 1000000 triangles': (file) =>
    file.glb(alone({ attributes: { POSITION: file.accessor(new Float32Array(3), 'VEC3', { count: 4e9 }) } })),
}

test.each(Object.keys(MISTAKES))('a file is refused with its cause: %s', async (cause) => {
  const failure = await loadGltf(urlOf(MISTAKES[cause](new GltfWriter())), 'shapes[0].url').catch((error) => error)
  expect(failure.message).toMatch(/^shapes\[0\]\.url: the model blob:\S+ failed to load/)
  expect(failure.message).toContain(cause)
})
