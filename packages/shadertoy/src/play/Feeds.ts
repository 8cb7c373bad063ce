import type { Input } from '../read/project.ts'
import { Feed } from './Feed.ts'

/** All the media that a shader reads. They outlast a change of source or options that still reads them. */
export class Feeds {
  #byInput = new Map<Input, Feed>()
  readonly #warned = new Set<string>()
  readonly #report: (error: Error) => void

  constructor(report: (error: Error) => void) {
    this.#report = report
  }

  get all(): Feed[] {
    return [...new Set(this.#byInput.values())]
  }

  of(input: Input | undefined): Feed | undefined {
    return input && this.#byInput.get(input)
  }

  serve(inputs: readonly Input[], hasSound = false): void {
    const media = inputs.filter(({ kind }) => kind !== 'buffer' && kind !== 'keyboard')
    const known = this.all
    const feedFor = (input: Input): Feed =>
      known.find((feed) => feed.serves(input)) ?? known[known.push(new Feed(input, this.#report)) - 1]
    this.#byInput = new Map(media.map((input) => [input, feedFor(input)]))
    for (const feed of known) if (!this.all.includes(feed)) feed.dispose()

    const notes = media.filter(({ medium }) => !medium).map(noteOn)
    const fresh = [...new Set(hasSound ? [...notes, 'The Sound tab is skipped.'] : notes)].filter(
      (note) => !this.#warned.has(note),
    )
    for (const note of fresh) this.#warned.add(note)
    if (fresh.length > 0) console.warn(`ShadertoyMaterial: ${fresh.join('\n')}`)
  }
}

function noteOn({ kind, name }: Input): string {
  if (kind === 'sound') return `${name} is sound, which the kit can't supply, so a still spectrum stands in for it.`
  const option = name.startsWith('iChannel') ? 'channels' : 'media'
  return `${name} is not in the "${option}" option, so a generated texture stands in for it.`
}
