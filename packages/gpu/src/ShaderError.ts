import { abridge } from '@raymarch-kit/scene'

/** A piece of GLSL that the user wrote. The shader has `#line 1 n` before the nth of them, counting from 1. */
export interface UserSource {
  /** What the user knows it by: a tab such as `Buffer A`, or a path such as `shapes[2].code`. */
  name: string
  text: string
  /** What the kit put in front of its names. */
  prefix?: string
}

/** A shader that doesn't compile. */
export class ShaderError extends Error {
  override name = 'ShaderError'
  /** The name of the source that has the mistake, where that is known. */
  readonly source?: string
  /** Counted from 1, in the user's own text. */
  readonly line?: number
  /** Everything that the driver said. */
  readonly log: string

  constructor(log: string, sources: readonly UserSource[]) {
    const [, index, line, complaint] = /ERROR: (\d+):(\d+): *(.*)/.exec(log) ?? []
    const source = sources[Number(index) - 1] as UserSource | undefined
    const quoted = source?.text.split(/\r\n?|\n/)[Number(line) - 1]?.trim() ?? ''
    const message = source
      ? `${source.name}, line ${line}: ${complaint.replaceAll(source.prefix ?? '', '')}\n  ${quoted}`
      : `The shader does not compile: ${log.replaceAll('\0', '').trim()}`
    super(abridge(message))
    this.source = source?.name
    this.line = source && Number(line)
    this.log = log
  }
}
