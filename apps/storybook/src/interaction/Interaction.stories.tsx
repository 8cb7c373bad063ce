// oxlint-disable import/default -- `?raw` gives a file's text, not its exports
import type { Meta, StoryObj } from '@storybook/react-vite'
import { excerpt } from '../shell/excerpt.ts'
import { componentLesson } from '../stage/component-lesson.tsx'
import { color, menu, slider, toggle, vector, words } from '../stage/controls.ts'
import { AmongMeshes, type AmongMeshesProps } from './AmongMeshes.tsx'
import amongMeshesSource from './AmongMeshes.tsx?raw'
import { Carving, type CarvingProps } from './Carving.tsx'
import carvingSource from './Carving.tsx?raw'
import claySource from './clay.glsl'
import { Lettering, type LetteringProps } from './Lettering.tsx'
import letteringSource from './Lettering.tsx?raw'
import { ProductShot, type ProductShotProps } from './ProductShot.tsx'
import productShotSource from './ProductShot.tsx?raw'

export default { title: 'Interaction' } satisfies Meta

const lettering = componentLesson<LetteringProps>({
  title: 'Text and logos',
  text: (
    <>
      <p>
        To <dfn>extrude</dfn> a flat outline is to give it <b>depth</b>, as a biscuit cutter does.{' '}
        <code>&lt;Extrude&gt;</code> does that to any text, SVG or image, with no font file to convert. Type a{' '}
        <b>text</b> of your own.
      </p>
      <p>
        It is a distance field like any other shape, so it carves and casts shadows. <b>round</b> softens the letters'
        edges, and <b>blend</b> melts the ball into them.
      </p>
    </>
  ),
  step: excerpt(letteringSource, '<Extrude', '/>'),
  code: { 'Lettering.tsx': letteringSource },
  controls: {
    text: words('text', 'Melt'),
    depth: slider('depth', 0.4, 0.05, 1),
    round: slider('round', 0.07, 0, 0.2),
    blend: slider('blend', 0.3, 0, 0.6),
  },
  picture: (props) => <Lettering {...props} />,
})

const carving = componentLesson<CarvingProps>({
  title: 'Clicks and hovering',
  text: (
    <>
      <p>
        Click or tap the clay to dent it. Change the <b>tool</b>, and put a drop inside your dent. Each event comes from
        one ray through the scene itself, so its <code>point</code> and <code>normal</code> lie on the surface that you
        see.
      </p>
      <p>
        Without a pointer, move the <b>ring</b> in the panel and press <b>Mark the ring</b>. <b>Reset</b> brings back
        the block that you began with.
      </p>
    </>
  ),
  terms: { Picking: 'finding what lies under the pointer.' },
  step: excerpt(carvingSource, 'function onClick', '  }'),
  code: { 'Carving.tsx': carvingSource, 'clay.glsl': claySource },
  controls: { tool: menu('tool', 'dent', ['dent', 'drop']), cursor: vector('ring', [0.7, 0.65, 0.1]) },
  picture: (props) => <Carving {...props} />,
})

const meshes = componentLesson<AmongMeshesProps>({
  title: 'Among meshes',
  text: (
    <p>
      The ring and the rod are meshes in an ordinary <code>&lt;Canvas&gt;</code>. <code>&lt;Raymarch&gt;</code> draws
      the blob through the same camera and writes its depth, so each hides the other. <b>Drag</b> to go round them, or
      pull the arrows to move the <b>cube</b>. <b>moving</b> lets the orange ball float.
    </p>
  ),
  terms: {
    Mesh: 'a surface made of triangles, the usual way to draw in 3D.',
    Depth: 'how far away each pixel is. The nearest wins.',
    Orthographic: 'with parallel rays, so that far things look no smaller.',
    Bloom: 'a glow around whatever is very bright.',
  },
  step: excerpt(amongMeshesSource, '<Raymarch>', '</Raymarch>'),
  code: { 'AmongMeshes.tsx': amongMeshesSource },
  controls: {
    orthographic: toggle('orthographic', false),
    bloom: toggle('bloom', false),
    moving: toggle('moving', !matchMedia('(prefers-reduced-motion: reduce)').matches),
    cube: vector('cube', [1.2, 0.45, 0.3]),
  },
  picture: (props, set) => <AmongMeshes {...props} onMove={(cube) => set({ cube })} />,
})

const product = componentLesson<ProductShotProps>({
  title: 'A product shot',
  text: (
    <>
      <p>
        The teapot is raymarched, and the two balls are meshes with the same <b>color</b> and <b>roughness</b>. With no
        lights of its own, <code>&lt;Raymarch&gt;</code> takes the canvas's lights and environment, so they match.
      </p>
      <p>
        Turn the <b>sun</b>, and the pot and the balls shade each other. Its shadows follow the <b>blend</b>, since the
        light's shadow map and drei's contact shadows each trace the shapes from their own side.
      </p>
    </>
  ),
  terms: {
    'Shadow map': 'a picture of how far a light reaches in each direction. Whatever lies further is in shadow.',
  },
  step: excerpt(productShotSource, '<Raymarch cast', '</Raymarch>'),
  code: { 'ProductShot.tsx': productShotSource },
  controls: {
    color: color('color', '#2f8f83'),
    roughness: slider('roughness', 0.2, 0, 1),
    blend: slider('blend', 0.12, 0, 0.4),
    sun: slider('sun', -0.9, -3, 3),
  },
  picture: (props) => <ProductShot {...props} />,
})

export const Text: StoryObj = { ...lettering, name: 'Text and logos' }
export const Pointer: StoryObj = { ...carving, name: 'Clicks and hovering' }
export const Meshes: StoryObj = { ...meshes, name: 'Among meshes' }
export const Product: StoryObj = { ...product, name: 'A product shot' }
