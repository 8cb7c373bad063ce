// A tutorial's shader has its own `main`, inputs and output. They become plain globals, which the kit's `main` serves.
import {
  declarations,
  erase,
  has,
  statements,
  type Token,
  type VariableDeclaration,
  variablesOf,
} from '@raymarch-kit/glsl'

/** How the kit's `main` gets a colour out of the user's code. */
export interface Entry {
  /** What it needs declared in front of it. */
  declarations: string[]
  /** Statements that set up what the code reads. */
  before: string[]
  /** Statements that leave the colour in `rmToyColor`. */
  call: string
  /** The globals that it sets. */
  inputs: string[]
}

const UV = 'gl_FragCoord.xy / rmToyResolution'

/** What a vertex shader for a full-screen quad would put in a varying of this name. */
function varyingValue({ name, type }: Pick<VariableDeclaration, 'name' | 'type'>): string {
  if (/colou?r/i.test(name)) return `${type}(1)`
  if (/normal$/i.test(name)) return `${type}(vec4(0, 0, 1, 0))`
  if (name === 'surfacePosition') return `${type}((gl_FragCoord.xy - 0.5 * rmToyResolution) / rmToyResolution.y)`
  if (/^fragCoord$/i.test(name)) return `${type}(gl_FragCoord)`
  return `${type}(vec4(${/pos/i.test(name) ? `2.0 * ${UV} - 1.0` : UV}, 0, 1))`
}

/** Makes a block of inputs, such as KodeLife's `in VertexData { … } inData;`, a struct with their values. */
export function unblockInputs(code: string): string {
  return code.replace(/\bin(\s+(\w+)\s*\{([^{}]*)\})(\s*\w+)(?=\s*;)/g, (_, struct, blockName, members, instance) => {
    const values = declarations(members).globals.map(varyingValue)
    return `struct${struct}; ${blockName} ${instance} = ${blockName}(${values.join(', ')})`
  })
}

/** Takes the declarations that have one of `qualifiers` out of the code. */
function take(tokens: Token[], ...qualifiers: string[]): Pick<VariableDeclaration, 'name' | 'type'>[] {
  const taken = statements(tokens).flatMap((statement) => {
    const variables = has(statement, ...qualifiers) ? variablesOf(statement) : []
    if (variables.length > 0) erase(statement.tokens)
    return variables
  })
  // Each branch of an `#if` may have declared the same one.
  return [...new Map(taken.map((variable) => [variable.name, variable])).values()]
}

export function wholeShaderEntry(tokens: Token[], isUndeclared: (name: string) => boolean): Entry {
  const inputs = take(tokens, 'in', 'varying')
  const outputs = take(tokens, 'out')
  if (isUndeclared('vUv')) inputs.push({ name: 'vUv', type: 'vec2' })
  const { name: color, type } = outputs.find((output) => /^vec[34]$/.test(output.type)) ?? {
    name: 'rmToyColor',
    type: 'vec4',
  }
  tokens.forEach((token, index) => {
    if (token.text === 'main') token.text = 'rmToyMain'
    if (token.text === 'gl_FragData') erase(tokens.slice(index + 1, index + 4))
    if (token.text === 'gl_FragColor' || token.text === 'gl_FragData') token.text = color
  })
  return {
    declarations: [...[...inputs, ...outputs].map(({ name, type }) => `${type} ${name};`), 'void rmToyMain();'],
    before: inputs.map((input) => `${input.name} = ${varyingValue(input)};`),
    call: `rmToyMain(); rmToyColor = ${type === 'vec3' ? `vec4(${color}, 1)` : `vec4(${color})`};`,
    inputs: inputs.map(({ name }) => name),
  }
}
