/** A type's name as its component has it, and its block after `rm`. */
export const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1)
