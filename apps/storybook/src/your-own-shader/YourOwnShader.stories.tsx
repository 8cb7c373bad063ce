import type { Meta, StoryObj } from '@storybook/react-vite'
import pearls from './pearls.glsl?raw'
import { Playground as Page } from './Playground.tsx'
import smokeBuffer from './smoke-buffer.glsl?raw'
import smokeImage from './smoke-image.glsl?raw'

export default { title: 'Your own shader' } satisfies Meta

export const Playground: StoryObj = {
  render: () => (
    <Page
      id="playground"
      title="Paste a shader"
      text={
        <>
          <p>
            Paste a Shadertoy tab or a tutorial's whole fragment shader into the editor, or paste or drop the site's
            JSON export. Make a mistake: its line is marked, and the last good shader keeps running. Your work is kept
            in this browser and in the page's address.
          </p>
          <p>Most Shadertoy shaders are licensed for non-commercial use only, so check before you ship one.</p>
        </>
      }
      tabs={{ image: pearls }}
      uniforms={{ speed: 1, melt: 0.12, tint: '#ff7a93' }}
      settings={{ speed: { min: 0, max: 3 }, melt: { min: 0.05, max: 0.25 } }}
    />
  ),
}

export const Buffers: StoryObj = {
  render: () => (
    <Page
      id="buffers"
      title="Buffers and feedback"
      text={
        <p>
          A <dfn>buffer</dfn> is a hidden picture, and a tab reads one through a <dfn>channel</dfn>. <b>Buffer A</b>{' '}
          reads its own last frame, so the smoke has a memory: each frame is the last one, blown along and faded. Drag
          on the picture to add some. It outlasts a resize, and an edit to the <b>Image</b> tab.
        </p>
      }
      tabs={{ bufferA: smokeBuffer, image: smokeImage }}
      uniforms={{ swirl: 0.5, linger: 3 }}
      settings={{ swirl: { min: 0, max: 2 }, linger: { min: 0.2, max: 10 } }}
    />
  ),
}
