// Painters, motifs and maps against geometry. Values vary more than structures do, since each structure is compiled.
import { Picker, RaymarchMaterial } from 'raymarch-kit/three'
import { Euler, Matrix4, Plane, Sphere, Vector3 } from 'three'
import { afterAll, describe, expect, test } from 'vitest'
import { loaded } from '../support/baked.ts'
import { linearAt } from '../support/light.ts'
import { greyOf, referencePixels, rootMeanSquare } from '../support/painted-reference.ts'
import { dice } from '../support/random.ts'
import { draw, pixelAt, renderer } from '../support/stage.ts'

/** Draws scenes with one material, once all that they load is there. */
function painter() {
  const material = new RaymarchMaterial()
  material.onError = () => {}
  afterAll(() => material.dispose())
  async function paint(scene, size) {
    material.scene = scene
    await loaded(material)
    return draw(material, size)
  }
  return { material, paint }
}

const grey = (level) => [level, level, level]
const isOdd = (cells) => Math.abs(Math.floor(cells) % 2) === 1
const changeAt = (before, after, { x, y }) =>
  Math.max(...pixelAt(before, x, y).map((level, at) => Math.abs(level - pixelAt(after, x, y)[at])))
const UNFOGGED = { far: 1e4, fog: { density: 0 }, occlusion: false }

describe('against many rays a pixel', () => {
  const { material, paint } = painter()
  const [DARK, MID, PALE] = [0.05, 0.4, 0.9]
  const TILT = [0.5, 0.3, 0.4]
  const toGlobe = new Matrix4().makeRotationFromEuler(new Euler(...TILT)).invert()
  const [GLOBE, FACE, FRECKLED, NETTED, MIRROR] = [-2.2, -1.1, 0, 1.1, 2.2].map((x) => new Vector3(x, 0.5, 0))
  const random = dice(4)
  // More than twelve, so they are a crowd. Many overlap, and the smallest are under a pixel wide.
  const freckles = Array.from({ length: 40 }, (_, index) => ({
    centre: new Vector3(random.between(-1, 1), random.between(-1, 1), 1).setLength(0.5),
    radius: index % 3 ? random.between(0.04, 0.14) : 0.008,
    level: index % 2 ? DARK : MID,
  }))
  const EYE = new Vector3(0.2, 0.1, 0.45)

  const solids = [
    { solid: new Plane(new Vector3(0, 1, 0)), greyAt: ({ x }) => (isOdd(x / 0.07) ? PALE : DARK) },
    {
      solid: new Sphere(GLOBE, 0.5),
      greyAt(point) {
        const { x, y, z } = point.clone().sub(GLOBE).applyMatrix4(toGlobe)
        // Sixteen squares around, and eight from pole to pole.
        const [column, row] = [Math.atan2(x, z), Math.asin(2 * y)].map((angle) => isOdd((8 * angle) / Math.PI))
        return column === row ? DARK : PALE
      },
    },
    {
      solid: new Sphere(FACE, 0.5),
      greyAt(point) {
        const { x, y, z } = point.clone().sub(FACE)
        const fromEye = EYE.distanceTo(new Vector3(Math.abs(x), y, z))
        return Math.abs(y + 0.2) < 0.003 || fromEye < 0.07 ? DARK : fromEye < 0.17 ? MID : PALE
      },
    },
    {
      solid: new Sphere(FRECKLED, 0.5),
      greyAt(point) {
        const own = point.clone().sub(FRECKLED)
        return freckles.findLast(({ centre, radius }) => centre.distanceTo(own) < radius)?.level ?? PALE
      },
    },
    {
      solid: new Sphere(NETTED, 0.5),
      greyAt(point) {
        // The group's grid: where the planes of its cells cut the ball, in lines a tenth of a cell wide.
        const own = point.clone().sub(NETTED).toArray()
        const isOnLine = (part) =>
          Math.abs(part / 0.22 - Math.round(part / 0.22)) < 0.05 * Math.sqrt(1 - 4 * part * part)
        return own.some(isOnLine) ? DARK : PALE
      },
    },
    { solid: new Sphere(MIRROR, 0.5) },
  ]

  /** With `isWhite`, it has the same shapes and no contrast. */
  function sceneOf({ position, target, fov }, isWhite) {
    const paintOf = (level) => grey(isWhite ? 1 : level)
    const ball = (centre, radius, level) => ({
      type: 'sphere',
      position: centre.toArray(),
      radius,
      color: paintOf(level),
    })
    const ownBall = ball(new Vector3(), 0.5, PALE)
    const children = [
      { type: 'plane', motif: 'stripes', motifScale: 0.07 },
      { type: 'sphere', position: GLOBE.toArray(), rotation: TILT, motif: 'checker', motifScale: 0.2 },
      {
        type: 'paint',
        position: FACE.toArray(),
        children: [
          ownBall,
          { type: 'mirror', children: [ball(EYE, 0.17, MID), ball(EYE, 0.07, DARK)] },
          { type: 'box', size: [2, 0.006, 2], position: [0, -0.2, 0], color: paintOf(DARK) },
        ],
      },
      {
        type: 'paint',
        position: FRECKLED.toArray(),
        children: [ownBall, ...freckles.map(({ centre, radius, level }) => ball(centre, radius, level))],
      },
      { type: 'union', position: NETTED.toArray(), motif: 'grid', motifScale: 0.22, children: [ownBall] },
      { type: 'sphere', position: MIRROR.toArray(), reflection: 1 },
    ]
    return {
      ...UNFOGGED,
      // What is looked at stands at the origin, or a close view would take a shader of its own.
      camera: { position: position.map((part, axis) => part - target[axis]), target: [0, 0, 0], fov },
      lights: [{ type: 'directional', position: [0, 0.3, 1], color: 'white', intensity: 0.45, shadow: false }],
      sky: { ambient: 0.5 },
      shapes: [
        {
          type: 'union',
          position: () => target.map((part) => -part),
          color: paintOf(PALE),
          blendColor: paintOf(DARK),
          specular: 0,
          children,
        },
      ],
    }
  }

  /** For each pixel, how far the kit's grey is from the pixel's mean, and how far one ray's would be. */
  async function errorsIn(view) {
    const [white, picture] = [await paint(sceneOf(view, true), view), await paint(sceneOf(view, false), view)]
    expect(material.error).toBeUndefined()
    return referencePixels(solids, view).map((pixel) => ({
      ...pixel,
      found: greyOf(picture, white, pixel),
      error: greyOf(picture, white, pixel) - pixel.mean,
      oneRay: pixel.middle - pixel.mean,
    }))
  }
  const spreadOf = (pixels, name) => rootMeanSquare(pixels.map((pixel) => pixel[name]))

  test('each pattern is where it should be, and filtered: on a floor to the horizon, and in a curved mirror', async () => {
    const pixels = await errorsIn({ position: [0, 1.1, 6], target: [0, 0.5, 0], fov: 16, width: 240, height: 70 })
    for (const seen of ['0', '1', '2', '3', '4', '5 shows 0']) {
      const own = pixels.filter((pixel) => pixel.seen === seen)
      expect(own.length).toBeGreaterThan(200)
      expect.soft(spreadOf(own, 'error'), `on solid ${seen}`).toBeLessThan(0.45 * spreadOf(own, 'oneRay'))
    }
  })

  test.each([
    ['a motif', GLOBE.clone().add(new Vector3(0, 0, 0.5).applyEuler(new Euler(...TILT)))],
    ['a painter', FACE.clone().add(new Vector3(0, -0.197, Math.sqrt(0.25 - 0.197 ** 2)))],
  ])('%s is sharp at a hundred times the size', async (_name, edge) => {
    const position = edge
      .clone()
      .add(new Vector3(0.004, 0.002, 0.012))
      .toArray()
    const pixels = await errorsIn({ position, target: edge.toArray(), fov: 45, width: 40, height: 40 })
    expect(spreadOf(pixels, 'oneRay')).toBeGreaterThan(0.02)
    expect(Math.max(...pixels.map(({ error }) => Math.abs(error)))).toBeLessThan(0.2)
  })

  test('nothing flickers as the camera drifts: a line a fifth of a pixel wide keeps its weight', async () => {
    const frames = []
    for (const drift of [0, 0.25, 0.5, 0.75]) {
      const shift = 0.03 * drift
      frames.push(
        await errorsIn({
          position: [shift - 1.1, 0.5 + shift, 6],
          target: [shift - 1.1, 0.5 + shift, 0],
          fov: 11,
          width: 40,
          height: 40,
        }),
      )
    }
    const weights = frames.map((pixels) =>
      pixels
        .filter(({ seen, x, y }) => seen === '2' && Math.abs(x - 20) < 8 && y < 17 && y > 7)
        .reduce((sum, { found }) => sum + PALE - found, 0),
    )
    // It is 0.006 wide, where a pixel is 0.0267, and fifteen pixels long.
    const expected = 15 * (PALE - DARK) * (0.006 / 0.0267)
    for (const weight of weights) expect(Math.abs(weight / expected - 1)).toBeLessThan(0.2)
  })
})

describe('a node that moves', () => {
  const { material, paint } = painter()
  const SIZE = { width: 200, height: 100 }
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0h3v1H1v3H0z" fill="teal"/></svg>'
  const rod = { type: 'box', size: [0.4, 1.4, 0.4], round: 0.1 }
  const pair = [-0.3, 0.3].map((y, index) => ({
    type: 'sphere',
    radius: 0.33,
    position: [0, y, 0],
    color: ['gold', 'pink'][index],
  }))
  const nodes = [
    { type: 'twist', position: [-1.8, 0, 0], children: [{ ...rod, motif: 'checker', motifScale: 0.15 }] },
    // The motif is given above the modifier, and the shapes under it differ.
    { type: 'repeat', position: [-0.9, 0, 0], spacing: [0, 0, 0.9], count: [1, 1, 2], motif: 'dots', children: pair },
    { type: 'union', blend: 0.3, map: `data:image/svg+xml,${encodeURIComponent(svg)}`, mapScale: 0.4, children: pair },
    { ...rod, position: [0.9, 0, 0], noise: 6, gradient: [0, 1, 0], space: 'own' },
    { ...rod, position: [1.8, 0, 0], noise: 6 },
  ]

  /** The nodes, the camera and the light, all carried alike. The camera can't roll, so they turn about y. */
  function carried(angle, offset, scale) {
    const matrix = new Matrix4().makeRotationY(angle).scale(new Vector3(scale, scale, scale))
    const turn = (vector) => new Vector3(...vector).applyMatrix4(matrix)
    const place = (point) =>
      turn(point)
        .add(new Vector3(...offset))
        .toArray()
    return {
      ...UNFOGGED,
      camera: { position: place([0.5, 2, 8]), target: place([0, 0, 0]), fov: 16 },
      lights: [{ type: 'directional', position: turn([0, 1, 2]).toArray(), shadow: false }],
      sky: 'white',
      shapes: [
        {
          type: 'union',
          position: () => offset,
          rotation: () => [0, angle, 0],
          scale: () => scale,
          blendColor: 'navy',
          children: nodes,
        },
      ],
    }
  }
  /** For each node, the share of its pixels that differ by more than a few levels. Silhouettes are the tracer's matter. */
  function sharesChanged(before, after) {
    const { width, height } = SIZE
    const isSky = (x, y) => pixelAt(before, x, y).every((level) => level > 250)
    const counts = Array.from({ length: 5 }, () => ({ all: 0, changed: 0 }))
    for (let y = 2; y < height - 2; y++) {
      for (let x = 2; x < width - 2; x++) {
        if ([-2, 0, 2].some((across) => [-2, 0, 2].some((up) => isSky(x + across, y + up)))) continue
        const count = counts[Math.floor((5 * x) / width)]
        count.all++
        if (changeAt(before, after, { x, y }) > 6) count.changed++
      }
    }
    return counts.map(({ all, changed }) => changed / all)
  }

  test("takes its motifs, maps and own mottling along, through modifiers and blends, and slides through the world's", async () => {
    const [before, after] = [
      await paint(carried(0, [0, 0, 0], 1), SIZE),
      await paint(carried(2.3, [3.1, 0.47, -1.3], 1.7), SIZE),
    ]
    expect(material.error).toBeUndefined()
    const shares = sharesChanged(before, after)
    expect(shares.pop()).toBeGreaterThan(0.3)
    expect(Math.max(...shares)).toBeLessThan(0.02)
  })
})

describe('a paint node', () => {
  const { material, paint } = painter()
  const SIZE = { width: 120, height: 80 }
  const body = { type: 'sphere', position: [0, 0.7, 0], color: 'white', name: 'body' }
  // It sticks far out of the body, and stands on the floor.
  const brush = { type: 'box', size: [3, 0.7, 3], position: [0, 0.35, 0], color: 'red', emission: [0.3, 0, 0] }
  const around = (shape) => ({ shapes: [{ type: 'plane', color: 'gray' }, shape] })

  test('changes nothing but the pixels of its shape, and is picked as that shape', async () => {
    material.picker = new Picker()
    const bare = await paint(around(body), SIZE)
    const painted = await paint(around({ type: 'paint', children: [body, brush] }), SIZE)
    const view = { ...SIZE, position: [2.2, 2, 4.6], target: [0, 0.6, 0], fov: 40 }
    const centre = new Vector3(...body.position)
    const onFloor = referencePixels(
      [
        { solid: new Plane(new Vector3(0, 1, 0)), greyAt: () => 0 },
        { solid: new Sphere(centre, 0.5), greyAt: ({ y }) => Number(y < 0.7) },
      ],
      view,
      2,
    )
    const unpainted = onFloor.filter(({ mean }) => mean === 0)
    expect(unpainted.some(({ x, y }) => pixelAt(bare, x, y)[0] < 70)).toBe(true)
    expect(
      Math.max(...unpainted.filter(({ seen }) => seen === '0').map((pixel) => changeAt(bare, painted, pixel))),
    ).toBeLessThanOrEqual(1)

    const red = onFloor.filter(({ mean }) => mean === 1)
    expect(red.length).toBeGreaterThan(50)
    // Even its shaded side glows.
    expect(Math.min(...red.map(({ x, y }) => linearAt(painted, x, y)[0]))).toBeGreaterThan(0.28)
    const { x, y } = red[red.length >> 1]
    const hit = await material.pick(renderer, [(2 * x + 1) / SIZE.width - 1, (2 * y + 1) / SIZE.height - 1])
    expect(hit?.node).toBe(body)
  })
})

describe('a map', () => {
  const { material, paint } = painter()
  const SIZE = { width: 32, height: 32 }
  /** Twice as wide as it is high. Its quarters are three colours and a half-clear black. */
  function pictureUrl(type) {
    const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 64 })
    const context = canvas.getContext('2d')
    for (const [index, color] of ['#ff0000', '#00ff00', '#808080', '#00000080'].entries()) {
      context.fillStyle = color
      context.fillRect(64 * (index % 2), 32 * (index >> 1), 64, 32)
    }
    return canvas.toDataURL(type)
  }
  const seenFrom = (position, map) => ({
    ...UNFOGGED,
    camera: { position, target: [0, 0, 0], fov: 6 },
    lights: [{ type: 'directional', position, color: 'white', shadow: false }],
    sky: { ambient: 0 },
    shapes: [{ type: 'box', map, mapScale: 1, color: [0, 0, 1], specular: 0 }],
  })
  // The face fills the picture, so the image fills the middle half of its height.
  const quartersOf = (picture) => [20, 12].flatMap((y) => [8, 24].map((x) => linearAt(picture, x, y)))
  const near = (numbers) => numbers.map((wanted) => expect.closeTo(wanted, 1.5))
  const QUARTERS = [[1, 0, 0], [0, 1, 0], grey(0.216), [0, 0, 0.498]].map(near)

  test('keeps the material loading until it is there', async () => {
    material.scene = seenFrom([0, 0, 10], pictureUrl('image/png'))
    draw(material, SIZE)
    expect(material.isLoading).toBe(true)
    expect(quartersOf(await paint(material.scene, SIZE))).toEqual(QUARTERS)
  })

  test.each([
    [10, 0, 0],
    [-10, 0, 0],
    [0, 0, -10],
    [0, 10, 0.01],
    [0, -10, 0.01],
  ])('is upright, unmirrored and in its own colours from %d, %d, %d', async (...position) => {
    expect(quartersOf(await paint(seenFrom(position, pictureUrl('image/png')), SIZE))).toEqual(QUARTERS)
  })

  test('is sharp across a face that is seen at a slant, and an even tint once it is finer than a pixel', async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0h2v4H0z"/></svg>'
    const bars = `data:image/svg+xml,${encodeURIComponent(svg)}`
    const scene = { ...seenFrom([0, 10, 0], bars), camera: { position: [0, 1.5, 6], target: [0, 0.5, 0], fov: 2 } }
    const bluesOf = (picture) => [13, 14, 17, 18].map((x) => linearAt(picture, x, 16)[2])
    expect(bluesOf(await paint(scene, SIZE))).toEqual(near([0, 0, 1, 1]))
    scene.shapes = [{ ...scene.shapes[0], mapScale: 0.002 }]
    expect(bluesOf(await paint({ ...scene }, SIZE))).toEqual(near([0.5, 0.5, 0.5, 0.5]))
  })

  test('that is no image gives an error with its path, and leaves the colour', async () => {
    const picture = await paint(seenFrom([0, 0, 10], 'data:image/png;base64,AAAA'), SIZE)
    expect(material.error?.message).toMatch(/^shapes\[0\]\.map: .*no image format/)
    expect(quartersOf(picture)).toEqual(Array.from({ length: 4 }, () => near([0, 0, 1])))
  })
})
