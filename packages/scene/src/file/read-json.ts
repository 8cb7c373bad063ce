// JSON as people save it: with comments, trailing commas, any line ends and a byte order mark.
import { createScanner, findNodeAtLocation, parseTree, printParseErrorCode, visit } from 'jsonc-parser'
import { ValueError } from '../errors.ts'
import { MAX_CHARACTERS, MAX_DEPTH, MAX_VALUES, TOO_DEEP, TOO_LONG, TOO_MANY } from './limits.ts'

const OPTIONS = { allowTrailingComma: true }
const LONGEST_QUOTE = 24

const PROBLEMS: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'expected JSON, in which names and text stand in double quotes',
  InvalidNumberFormat: 'expected a number',
  PropertyNameExpected: "expected a field's name in double quotes",
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected a closing }',
  CloseBracketExpected: 'expected a closing ]',
  EndOfFileExpected: 'expected the end of the file',
  InvalidCommentToken: 'expected no comment',
  UnexpectedEndOfComment: 'expected this comment to end with */',
  UnexpectedEndOfString: 'expected this text to end with a double quote on the same line',
  UnexpectedEndOfNumber: 'expected digits at the end of this number',
  InvalidUnicode: 'expected four hex digits after each \\u in this text',
  InvalidEscapeCharacter: 'expected each backslash in this text to be written twice',
  InvalidCharacter: 'expected each tab in this text to be written as \\t',
  '<unknown ParseErrorCode>': 'expected JSON',
}

/** A place in a file, counted from 1 as editors do. */
export interface TextPosition {
  readonly line: number
  readonly column: number
}

function positionAt(text: string, offset: number): TextPosition {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  return { line: lines.length, column: lines.at(-1)!.length + 1 }
}

/** Text that isn't JSON. The message starts with where, such as `line 3, column 14`. */
export class FileSyntaxError extends SyntaxError implements TextPosition {
  readonly line: number
  readonly column: number

  constructor({ line, column }: TextPosition, problem: string) {
    super(`line ${line}, column ${column}: ${problem}`)
    this.line = line
    this.column = column
  }
}

/** Spaces that JSON doesn't know. Web pages and chat apps indent with the first of them. */
const ODD_SPACES = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/g

/** The same text with no byte order mark, and with plain spaces everywhere but in its strings. */
export function withPlainSpaces(given: string): string {
  if (given.length > MAX_CHARACTERS) throw new ValueError('scene', `${TOO_LONG}, and this has ${given.length}`)
  const text = given.replace(/^\ufeff/, '')
  if (text.search(ODD_SPACES) < 0) return text
  const scanner = createScanner(text)
  let plain = ''
  while (scanner.getPosition() < text.length) {
    scanner.scan()
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition())
    plain += token.startsWith('"') ? token : token.replace(ODD_SPACES, ' ')
  }
  return plain
}

/** Stops at the first mistake. Its objects have no prototype, so `__proto__` is a name like any other. */
export function readJson(text: string): unknown {
  const top: unknown[] = []
  const open: (unknown[] | Record<string, unknown>)[] = [top]
  let name = ''
  let count = 0

  const refuse = (offset: number, problem: string): never => {
    throw new FileSyntaxError(positionAt(text, offset), problem)
  }
  const add = (value: unknown, offset: number): void => {
    if (++count > MAX_VALUES) refuse(offset, TOO_MANY)
    const parent = open.at(-1)!
    if (Array.isArray(parent)) parent.push(value)
    else parent[name] = value
  }
  const begin = (container: (typeof open)[number], offset: number): void => {
    if (open.length > MAX_DEPTH) refuse(offset, TOO_DEEP)
    add(container, offset)
    open.push(container)
  }

  visit(
    text,
    {
      onObjectBegin: (offset) => begin(Object.create(null) as Record<string, unknown>, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(property, offset) {
        // JSON.parse would keep the second, and drop the first in silence.
        if (property in open.at(-1)!) refuse(offset, `${quote(property)} is given twice`)
        name = property
      },
      onError(code, offset, length) {
        const found = length > 0 ? quote(text.slice(offset, offset + length)) : 'the end of the file'
        refuse(offset, `${PROBLEMS[printParseErrorCode(code)]}, got ${found}`)
      },
    },
    OPTIONS,
  )
  return top[0]
}

/** A string of the file has its quotes already. */
const quote = (found: string): string => JSON.stringify(found.replace(/^"|"$/g, '').slice(0, LONGEST_QUOTE))

/** Where a path such as `shapes[1].radius` stands in `text`, or else the nearest thing that holds it. */
export function locate(text: string, path: string): TextPosition {
  let node = parseTree(text, [], OPTIONS)!
  for (const [, index, name] of path.matchAll(/\[(\d+)\]|([^.[]+)/g)) {
    const child = findNodeAtLocation(node, [name ?? Number(index)])
    if (!child) break
    node = child
  }
  return positionAt(text, (node.parent?.type === 'property' ? node.parent : node).offset)
}
