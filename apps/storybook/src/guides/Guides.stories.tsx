import type { Meta, StoryObj } from '@storybook/react-vite'
import { Guide } from './Guide.tsx'

// A story's test looks for a canvas, and these have none. guides.test.tsx checks them.
export default { title: 'Guides', component: Guide, tags: ['!test'] } satisfies Meta

type Story = StoryObj<typeof Guide>

export const FirstScene: Story = { name: 'Your first scene', args: { page: 'first-scene.md' } }
export const Frameworks: Story = { name: 'Add it to your app', args: { page: 'frameworks.md' } }
export const Gallery: Story = { name: 'Pick a background', args: { page: 'gallery.md' } }
export const Studio: Story = { name: 'Make one in the Studio', args: { page: 'studio.md' } }
export const Scenes: Story = { name: 'Build a scene', args: { page: 'scenes.md' } }
export const Modelling: Story = { name: 'Morphs, tubes and gears', args: { page: 'modelling.md' } }
export const Light: Story = { name: 'Physical surfaces and light', args: { page: 'light.md' } }
export const Glass: Story = { args: { page: 'glass.md' } }
export const Lens: Story = { name: 'Bloom, grain and focus', args: { page: 'lens.md' } }
export const Air: Story = { name: 'Clouds and light shafts', args: { page: 'air.md' } }
export const Motion: Story = { args: { page: 'motion.md' } }
export const Anchors: Story = { args: { page: 'anchors.md' } }
export const SceneFiles: Story = { name: 'Save it as a file', args: { page: 'scene-files.md' } }
export const Embedding: Story = { name: 'Put it on a page', args: { page: 'embedding.md' } }
export const Paint: Story = { name: 'Paint, patterns and images', args: { page: 'paint.md' } }
export const LogosAndModels: Story = { name: 'Logos and models', args: { page: 'logos-and-models.md' } }
export const ThreeScenes: Story = { name: 'Clicks and meshes', args: { page: 'three-scenes.md' } }
export const Shadows2D: Story = { name: 'Light a headline', args: { page: 'shadows-2d.md' } }
export const YourOwnGlsl: Story = { name: 'Use your own shader', args: { page: 'your-own-glsl.md' } }
export const Panels: Story = { name: 'Tune it with sliders', args: { page: 'panels.md' } }
export const Export: Story = { name: 'Images, video and meshes', args: { page: 'export.md' } }
export const Reference: Story = { args: { page: 'reference.md' } }
export const Blocks: Story = { name: 'GLSL building blocks', args: { page: 'blocks.md' } }
export const Limits: Story = { args: { page: 'limits.md' } }
export const Performance: Story = { args: { page: 'performance.md' } }
export const Architecture: Story = { args: { page: 'architecture.md' } }
