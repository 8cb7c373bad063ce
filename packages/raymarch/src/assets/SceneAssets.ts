import type { Bindings } from '@raymarch-kit/compiler'
import { ChangeWatch, createTarget, prepareTarget } from '@raymarch-kit/gpu'
import { assetNumbers, type CheckedNode, ValueError } from '@raymarch-kit/scene'
import type { Texture, WebGLRenderer } from 'three'
import type { ProgramValues } from '../ProgramValues.ts'
import type { Asset, BakedField, FieldLoader } from './asset.ts'
import { FieldAtlas, product, sidesOf } from './FieldAtlas.ts'
import { ImageLayers } from './ImageLayers.ts'
import { asAt, editsOf, type FieldUse, fieldUseOf, type ImageUse, type Uses, usesOf } from './uses.ts'

const MOST_FIELD_MEGABYTES = 256
const BYTES_A_TEXEL = 2
/** A revision has to fit a 32-bit float. */
const REVISIONS = 2 ** 20

export interface AssetUniforms {
  rmOutlines: Texture | null
  rmVolumes: Texture | null
  rmImages: Texture | null
}

const keyOf = ({ type, path }: CheckedNode): string => `${type} ${path}`
const isVolume = ({ texture }: BakedField): boolean => 'isData3DTexture' in texture

/** Loads what one material's scene draws from textures, and holds it all in three of them. */
export class SceneAssets {
  isLoading = false
  /** Whether one of them may change unannounced. */
  isVolatile = false
  /** Why one of them is missing. The rest of the scene draws without it. */
  failure?: Error

  readonly #outlines = new FieldAtlas('outlines')
  readonly #volumes = new FieldAtlas('volumes')
  readonly #images = new ImageLayers()
  /** It holds nothing, and only tells when the textures' contents are gone. */
  readonly #sentinel = createTarget({})
  readonly #uses = new WeakMap<Bindings, Uses>()
  #shownUses?: Uses
  #polled = new Map<Asset<unknown>, unknown>()
  /** What each node shows. It goes on showing that while the node which took its place loads. */
  #shownFields = new Map<string, BakedField | undefined>()
  readonly #arrangement = new ChangeWatch()
  #imageRevision = 0
  readonly #load: FieldLoader

  constructor(load: FieldLoader) {
    this.#load = load
  }

  get uniforms(): AssetUniforms {
    return { rmOutlines: this.#outlines.texture, rmVolumes: this.#volumes.texture, rmImages: this.#images.texture }
  }

  /** Starts to load a scene's assets. It throws for a mistake that shows at once, before that scene replaces a good one. */
  open(bindings: Bindings): Uses {
    if (!this.#uses.has(bindings)) this.#uses.set(bindings, usesOf(bindings.shapes, this.#load))
    return this.#uses.get(bindings)!
  }

  /** Stores what has come, and tells the scene's values where it is. Call it before the scene is refreshed. */
  update({ bindings, values }: { bindings: Bindings; values: ProgramValues }, renderer: WebGLRenderer): void {
    const uses = this.open(bindings)
    const polledBefore = this.#polled
    if (polledBefore.size + uses.fields.length + uses.images.length === 0) return
    this.#polled = new Map()
    this.isLoading = this.isVolatile = false
    this.failure = undefined
    const fields = this.#pollFields(uses.fields)
    const maps = uses.images.map(({ asset, path }) => this.#poll(asset, path) ?? undefined)
    for (const asset of polledBefore.keys()) if (!this.#polled.has(asset)) asset.pause?.()
    const needsTextures = this.#polled.size > 0
    if (!needsTextures) this.#sentinel.dispose()
    else if (prepareTarget(renderer, this.#sentinel)) this.#freeTextures()

    const colors = fields.map((field, index) =>
      uses.fields[index].node.surface.color.word === 'source' ? field?.paintColors?.() : undefined,
    )
    // An image has its layer while it still loads, so that the others keep theirs.
    const layers = new Map<unknown, Texture | undefined>(uses.images.map(({ asset }, index) => [asset, maps[index]]))
    for (const image of colors) if (image) layers.set(image, image)
    const layerKeys = [...layers.keys()]
    const redrawn = this.#images.show(renderer, [...layers.values()])
    if (this.#tellImages(uses.images, maps, layerKeys, redrawn)) values.write('moving')

    const colorLayers = colors.map((image) => layerKeys.indexOf(image))
    const hasChanged = this.#arrangement.changed([fields.map((field) => field?.texture.id), colorLayers])
    if (hasChanged || uses !== this.#shownUses) this.#arrange(uses.fields, fields, colorLayers)
    this.#shownUses = uses
    this.#outlines.upload(renderer)
    this.#volumes.upload(renderer)
  }

  /** Frees the textures, which the next `update` makes again. */
  dispose(): void {
    for (const asset of this.#polled.keys()) asset.pause?.()
    this.#sentinel.dispose()
    this.#freeTextures()
  }

  #freeTextures(): void {
    for (const store of [this.#outlines, this.#volumes, this.#images]) store.dispose()
  }

  /** Asks each asset once a frame, however many nodes share it. One that has failed is empty. */
  #poll<Content>(asset: Asset<Content>, path: string): Content | null | undefined {
    if (!this.#polled.has(asset)) {
      let content: Content | null | undefined = null
      try {
        content = asAt(path, () => asset.poll())
      } catch (failure) {
        this.failure ??= failure as Error
      }
      this.#polled.set(asset, content)
      this.isLoading ||= content === undefined
      this.isVolatile ||= asset.isVolatile
    }
    return this.#polled.get(asset) as Content | null | undefined
  }

  #pollFields(uses: FieldUse[]): (BakedField | undefined)[] {
    const counted = new Set<BakedField>()
    let megabytes = 0
    const fields = uses.map(({ node, edits }, index) => {
      if (edits !== editsOf(node)) uses[index] = fieldUseOf(node, this.#load)
      const polled = this.#poll(uses[index].asset, node.path)
      const field = polled === undefined ? this.#shownFields.get(keyOf(node)) : (polled ?? undefined)
      if (!field || counted.has(field)) return field
      megabytes += (BYTES_A_TEXEL * product(sidesOf(field))) / 1e6
      if (megabytes <= MOST_FIELD_MEGABYTES) return (counted.add(field), field)
      const problem = `the scene's fields take more than ${MOST_FIELD_MEGABYTES} MB. Give its models less detail`
      this.failure ??= new ValueError(node.path, problem)
      return undefined
    })
    this.#shownFields = new Map(uses.map(({ node }, index) => [keyOf(node), fields[index]]))
    return fields
  }

  #arrange(uses: readonly FieldUse[], fields: readonly (BakedField | undefined)[], colorLayers: number[]): void {
    const present = fields.filter((field) => field !== undefined)
    this.#outlines.arrange(new Set(present.filter((field) => !isVolume(field))))
    this.#volumes.arrange(new Set(present.filter(isVolume)))
    uses.forEach(({ value }, index) => {
      const field = fields[index]
      if (!field) return value.show()
      const place = (isVolume(field) ? this.#volumes : this.#outlines).placeOf(field)
      value.show({ ...field, ...place, revision: field.texture.id % REVISIONS, colorLayer: colorLayers[index] })
    })
  }

  /** Writes each image's `assetNumbers`, and says whether any changed. */
  #tellImages(
    uses: readonly ImageUse[],
    images: readonly (Texture | undefined)[],
    layerKeys: readonly unknown[],
    redrawn: readonly Texture[],
  ): boolean {
    if (redrawn.length > 0) this.#imageRevision = (this.#imageRevision + 1) % REVISIONS
    let hasChanged = false
    uses.forEach(({ value, asset }, index) => {
      const [image, numbers] = [images[index], assetNumbers(value)]
      const isNew = image && (redrawn.includes(image) || numbers[2] === 0)
      const shape = image ? [image.width / image.height, 1] : [1, 0]
      const now = [layerKeys.indexOf(asset), ...shape, isNew ? this.#imageRevision : numbers[3]]
      hasChanged ||= String(now) !== String(numbers)
      Object.assign(numbers, now)
    })
    return hasChanged
  }
}
