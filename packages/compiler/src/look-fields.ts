/**
 * The features that turn a look on, and the fields that turn each of those on. A scene that gives one of the fields
 * fetches the looks. The last two are the scene's own, and features.ts reads their values.
 */
export const LOOK_FIELDS: Readonly<Record<string, readonly string[]>> = {
  MOTTLED: ['blendColor'],
  MIRRORS: ['reflection', 'metalness'],
  GLASS: ['glass'],
  TRANSLUCENCY: ['translucency'],
  IRIDESCENCE: ['iridescence'],
  STUDIO: ['environment'],
  GLOW: ['glow'],
}
