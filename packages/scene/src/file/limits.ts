// What a scene's file may hold. Reading and writing share these, so whatever is written can be opened.

/** Room for a model or some photos as `data:` URLs. */
export const MAX_CHARACTERS = 32_000_000
/** Objects and lists inside each other. A scene's 32 levels of nodes take two each, which leaves half for motions. */
export const MAX_DEPTH = 128
/** A hundred for each of the most shapes that a scene may have. */
export const MAX_VALUES = 1_000_000

export const TOO_LONG = `a file may have at most ${MAX_CHARACTERS} characters`
export const TOO_DEEP = `nested more than ${MAX_DEPTH} objects and lists deep`
export const TOO_MANY = `a file may have at most ${MAX_VALUES} values`
