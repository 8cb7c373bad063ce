// A program in, its shaders out.
import { blockName } from '@raymarch-kit/scene'
import beam from '../glsl/beam.glsl'
import blend from '../glsl/blend.glsl'
import develop from '../glsl/develop.glsl'
import environment from '../glsl/environment.glsl'
import finish from '../glsl/finish.glsl'
import light from '../glsl/light.glsl'
import lights from '../glsl/lights.glsl'
import main from '../glsl/main.glsl'
import distance from '../glsl/distance.glsl'
import march from '../glsl/march.glsl'
import occlusion from '../glsl/occlusion.glsl'
import paint from '../glsl/paint.glsl'
import path from '../glsl/path.glsl'
import prelude from '../glsl/prelude.glsl'
import ray from '../glsl/ray.glsl'
import shadow from '../glsl/shadow.glsl'
import surface from '../glsl/surface.glsl'
import views from '../glsl/views.glsl'
import { crowdCompiler } from '../lazy-crowds.ts'
import { paintCompiler } from '../paint/lazy-paint.ts'
import type { Constants } from '../program/layout.ts'
import type { Program } from '../program/Program.ts'
import { Expressions } from './expressions.ts'
import { writeGroups } from './groups.ts'
import { writeLights } from './lights.ts'
import { writeLooks } from './looks.ts'
import { shader } from './shader.ts'
import { writeSurfaceTypes } from './surfaces.ts'

/** Phones promise 224 uniform vectors, and the tracer and the user's GLSL need some. */
const MAX_UNIFORM_VECTORS = 176

export interface ShaderOptions {
  /** The inputs to compile in. That is faster to draw, but changing one of them takes new shaders. */
  readonly constants?: Constants
  /** GLSL that defines `vec3 rmToneMap(vec3 light)`. */
  readonly toneMap?: string
}

export interface Shaders {
  /** Traces one sample of the scene. */
  readonly traceShader: string
  /** Paints the tiles that need nothing else, if the scene has patterns. */
  readonly paintShader?: string
  /** Makes the lists of the crowds' cells, if there are any. */
  readonly pruneShader?: string
  /** The scene and `rmMarch` with no `main`, for a shader that needs only depth. */
  readonly marchSource: string
  /** That, and `rmFindSurface`. */
  readonly surfaceSource: string
  /** That, and the looks. */
  readonly lookSource: string
}

const valueName = (index: number): string => `rmValue${index}`

/**
 * Declares the vectors that hold the inputs, and `rmLoadValues`, which reads each of them once. That is free on a GPU,
 * while a software renderer checks the bounds of every read of a uniform, wherever it stands.
 */
function writeValues(vectors: number): string {
  const names = Array.from({ length: vectors }, (_, index) => valueName(index))
  const fits = vectors <= MAX_UNIFORM_VECTORS
  const read = (index: number): string =>
    fits ? `rmValues[${index}]` : `texelFetch(rmValueTexture, ivec2(${index}, 0), 0)`
  return `uniform ${fits ? `vec4 rmValues[${vectors}]` : 'sampler2D rmValueTexture'};
vec4 ${names.join(', ')};

void rmLoadValues() {
${names.map((name, index) => `  ${name} = ${read(index)};`).join('\n')}
}
`
}

const writeFeatures = ({ features }: Program): string =>
  Object.entries(features)
    .map(([name, value]) => `const ${typeof value === 'number' ? 'int' : 'bool'} RM_${name} = ${value};\n`)
    .join('')

const writeSettings = ({ settings }: Program, inputs: Expressions): string =>
  Object.entries(settings)
    .map(([name, input]) => `#define ${blockName(name)} ${inputs.of(input)}\n`)
    .join('')

// three shares a program between equal sources, and settles which uniforms it uploads when it links. So giving one
// more uniform has to change the source.
const writeUserCode = ({ userCode }: Program): string =>
  userCode
    .map(
      ({ source, givenUniforms }, index) =>
        `// Given: ${givenUniforms.join(', ')}\n#line 1 ${index + 1}\n${source}\n#line 1 0\n`,
    )
    .join('')

export function generateShaders(program: Program, options: ShaderOptions = {}): Shaders {
  const { constants, toneMap = 'vec3 rmToneMap(vec3 light) { return light; }' } = options
  const inputs = new Expressions(program.inputSizes, valueName, constants)
  const hasLists = !program.features.PLAIN
  const head = (isListed: string): string =>
    [
      writeFeatures(program),
      `#define RM_LISTED ${isListed}\n`,
      writeValues(inputs.layout.vectors),
      writeSettings(program, inputs),
      prelude,
      writeSurfaceTypes(program, inputs) + blend,
    ].join('\n')
  const crowds = program.records ? crowdCompiler.exports.writeCrowds(program, program.records, inputs) : ''
  const painters = crowds && program.features.PAINTERS ? paintCompiler.exports.writePainterCrowds(program) : ''
  const field = [writeUserCode(program), crowds + painters, beam, writeGroups(program, inputs)]
  const marchSource = [head(String(hasLists)), ...field, distance, ray, march].join('\n')
  const surfaceSource = [marchSource, surface].join('\n')
  const lighting = [lights + writeLights(program, inputs), occlusion, shadow, environment, finish]
  const shared = [surfaceSource, ...lighting, writeLooks(program, inputs), toneMap, develop]
  return {
    traceShader: shader(...shared, light, path, views, main),
    paintShader: program.features.PAINTS_LATER ? shader(...shared, paint) : undefined,
    pruneShader:
      crowds && hasLists ? shader(head('(rmGridLayout.x > 0)'), crowds, crowdCompiler.exports.pruneSource) : undefined,
    marchSource,
    surfaceSource,
    lookSource: shared.join('\n'),
  }
}
