// The ways in which code comes off a chat or a blog.
const FENCE = '```'

const eachLine = (code: string, edit: (line: string, number: number) => string): string =>
  code
    .split('\n')
    .map((line, at) => edit(line, at + 1))
    .join('\n')
const fenced = (code: string, language = 'glsl'): string => `${FENCE}${language}\n${code}\n${FENCE}`
const gutter = (code: string): string => eachLine(code, (_, number) => `${number}`)

const NUMBERINGS: Record<string, (line: string, number: number) => string> = {
  'and a space': (line, number) => `${number} ${line}`,
  'and a dot': (line, number) => `  ${number}. ${line}`,
  'and a colon': (line, number) => `${number}: ${line}`,
  'and a bar': (line, number) => `${`${number}`.padStart(3)} | ${line}`,
  'and a tab': (line, number) => `${`${number}`.padStart(6)}\t${line}`,
  'in brackets': (line, number) => `[${number}] ${line}`,
  'with zeros': (line, number) => `${`${number}`.padStart(3, '0')}  ${line}`,
  'that touch the code': (line, number) => `${number}${line}`,
  'from 98': (line, number) => `${number + 97}) ${line}`,
  'on lines of their own': (line, number) => `${number}\n${line}`,
}

/** Each takes code, and gives what a user would paste. */
export const PASTES: Record<string, (code: string) => string> = {
  ...Object.fromEntries(
    Object.entries(NUMBERINGS).map(([style, edit]) => [
      `line numbers ${style}`,
      (code: string) => eachLine(code, edit),
    ]),
  ),
  'a column of numbers above': (code) => `${gutter(code)}\n${code}`,
  'a column of numbers below': (code) => `${code}\n${gutter(code)}`,
  'a fence': (code) => `${fenced(code)}\n`,
  'a fence with a title': (code) => fenced(code, 'c++ title="waves.frag"'),
  'a fence of tildes': (code) => `~~~ glsl\r\n${code}\r\n~~~`,
  'only the closing fence': (code) => `${code}\n${FENCE}\n\nEnjoy!`,
  'only the opening fence': (code) => `Try this:\n${FENCE}\n${code}`,
  'a whole answer': (code) =>
    [
      "## Waves\n\nSure! Here's one (see https://example.com); it uses `iTime`:",
      fenced(code, ''),
      '1. The colour comes from this line:',
      fenced('vec3 shade = mix(a, b, t);'),
      '2. Load it with `void main()`, like so:',
      fenced('const material = load(source);\nfunction main() {}', 'js'),
      fenced('void main() { gl_Position = vec4(position, 1.0); }'),
      'Let me know if you want more.',
    ].join('\n\n'),
  'numbers inside a fence': (code) => `1. Paste it (all of it):\n${fenced(eachLine(code, NUMBERINGS['and a bar']))}`,
  'a fence inside numbers': (code) => eachLine(fenced(code), NUMBERINGS['and a colon']),
  'a quotation': (code) => `You wrote:\n${eachLine(fenced(code), (line) => `> ${line}`)}`,
  "a chat's labels and prose": (code) => `Here is the shader:\n\nglsl\nCopy code\n${code}\nThis gives a soft glow.`,
}
