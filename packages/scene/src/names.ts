/** `sphere` as `Sphere`: the name of a type's component. */
export const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1)

/** `sphere` as `rmSphere`: the name of a GLSL block. */
export const blockName = (word: string): string => `rm${capitalized(word)}`
