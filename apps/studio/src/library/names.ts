export const LONGEST_NAME = 80
const UNTITLED = 'Untitled'

export const tidyName = (name: string): string =>
  name.replaceAll(/\s+/g, ' ').trim().slice(0, LONGEST_NAME).toWellFormed() || UNTITLED

/** `Lava`, or else `Lava 2`, and so on. */
export function unusedName(wanted: string, others: readonly { name: string }[]): string {
  const taken = others.map(({ name }) => name)
  const name = tidyName(wanted)
  if (!taken.includes(name)) return name
  const stem = name.replace(/ \d{1,2}$/, '')
  let number = 2
  while (taken.includes(`${stem} ${number}`)) number++
  return `${stem} ${number}`
}
