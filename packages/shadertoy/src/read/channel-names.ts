// The samplers that the kit fills, by the names that Shadertoy and other hosts give them.

/** Two channels past the site's four: what the Image drew on the frame before, and a stand-in for music. */
export const PREVIOUS_FRAME = 4
export const SPECTRUM = 5

const NUMBERED = /^(?:iCh(?:annel)?|(?:u_?)?tex(?:ture)?)([0-3])$/i

/** The channel that a sampler of this name reads. */
export function channelNamed(name: string): number | undefined {
  if (/^(?:u_?|tex)?(?:back_?buffer|prev(?:ious)?_?frame)$/i.test(name)) return PREVIOUS_FRAME
  if (name.startsWith('texFFT')) return SPECTRUM
  const digit = name === 'inputImage' ? '0' : NUMBERED.exec(name)?.[1]
  return digit ? Number(digit) : undefined
}

const TWIGL_NAMES = new Map(Object.entries({ r: 'resolution', m: 'mouse', t: 'time', f: 'frame', b: 'backbuffer' }))

/** twigl's short names mean something only in a shader that has its `uniform vec2 r`. */
export function longName(name: string, types: ReadonlyMap<string, string>): string {
  return (types.get('r') === 'vec2' && TWIGL_NAMES.get(name)) || name
}

/** Hosts' templates declare more than most shaders use, so a name has to appear a second time. */
export function namesUsedTwice(code: string): Set<string> {
  const [once, twice] = [new Set<string>(), new Set<string>()]
  for (const word of code.match(/\w+/g) ?? []) (once.has(word) ? twice : once).add(word)
  return twice
}
