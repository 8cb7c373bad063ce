/**
 * Only panels show descriptions, so the published build moves their text here and leaves a short key in its place. An app
 * with no panel then doesn't download them.
 */
const MOVED: ReadonlyMap<string | undefined, string> = new Map()

/** The text of a declaration's description. */
export const descriptionOf = ({ description }: { readonly description?: string }): string | undefined =>
  MOVED.get(description) ?? description
