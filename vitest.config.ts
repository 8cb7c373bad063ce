import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import type { BrowserContextOptions } from 'playwright'
import { defineConfig, mergeConfig } from 'vitest/config'
import { launchOptions } from './tests/support/chromium.ts'
import viteConfig from './vite.config.ts'

const BROWSER_TESTS = ['packages/*/src/**/*.browser.test.{ts,tsx}', 'tests/browser/**/*.test.{ts,tsx}']
const APP_TESTS = ['apps/*/src/**/*.browser.test.{ts,tsx}']
/**
 * Those that judge the tracer to a level or two, or at its limits. They always run on SwiftShader, since llvmpipe rounds
 * more coarsely and ends a shader's loops after 65,535 turns.
 */
const REFERENCE_TESTS = [
  'tests/browser/{shortcuts,marching,hostile-scenes}.test.ts',
  'packages/react/src/canvas/colors.browser.test.tsx',
]

const inChromium = (name: string, contextOptions: BrowserContextOptions = {}, backend?: string) => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  provider: playwright({ launchOptions: launchOptions(backend), contextOptions }),
  instances: [{ browser: 'chromium' as const, name }],
})

export default mergeConfig(
  viteConfig,
  defineConfig({
    // Found late, a dependency would reload the page in the middle of a test.
    optimizeDeps: {
      include: [
        'react',
        'react-dom',
        'react-dom/client',
        'react-dom/server',
        'three',
        '@react-three/fiber',
        '@react-three/drei/core/Float.js',
        '@react-three/drei/core/OrbitControls.js',
        '@react-three/drei/core/TransformControls.js',
        '@react-three/postprocessing',
        'canvg',
        'jsonc-parser',
        'bezier-easing',
        'three-mesh-bvh',
        'three/addons/libs/meshopt_decoder.module.js',
        'three/addons/loaders/GLTFLoader.js',
        'acorn',
        'eslint-scope',
        'mediabunny',
        'gltf-validator',
        'three/addons/exporters/GLTFExporter.js',
        'three/addons/exporters/STLExporter.js',
        '@react-three/drei/core/ContactShadows.js',
        '@react-three/drei/core/Environment.js',
        '@react-three/drei/core/Lightformer.js',
        '@react-three/drei/core/AccumulativeShadows.js',
        'its-fine',
        'lenis',
        'html-to-image',
        '@react-spring/three',
        'three/webgpu',
        '@react-three/drei/web/View.js',
        '@react-three/drei/core/MeshReflectorMaterial.js',
        'leva',
        'katex',
        'storybook/internal/core-events',
        'storybook/internal/csf',
        'storybook/preview-api',
        'leva/plugin',
        'idb',
        'immer',
        'lucide-react',
        'react-aria-components',
        'three/addons/controls/OrbitControls.js',
        'three/addons/controls/TransformControls.js',
        'zundo',
        'zustand',
        'zustand/middleware',
        'zustand/react/shallow',
      ],
    },
    test: {
      // A browser's pages share one GPU process and one focus. `pnpm test` runs two browsers instead.
      fileParallelism: false,
      testTimeout: 120_000,
      // Two browsers on a small machine can starve a page. The report still names a test that needed a second try.
      retry: process.env.CI ? 1 : 0,
      hookTimeout: 300_000,
      projects: [
        {
          extends: true,
          test: {
            name: 'unit',
            include: ['{packages,apps}/*/src/**/*.test.{ts,tsx}'],
            exclude: [...BROWSER_TESTS, ...APP_TESTS],
          },
        },
        {
          extends: true,
          test: { name: 'browser', include: BROWSER_TESTS, exclude: REFERENCE_TESTS, browser: inChromium('browser') },
        },
        {
          extends: true,
          test: { name: 'references', include: REFERENCE_TESTS, browser: inChromium('references', {}, 'swiftshader') },
        },
        { extends: true, test: { name: 'apps', include: APP_TESTS, browser: inChromium('apps') } },
        {
          extends: true,
          plugins: [storybookTest()],
          test: {
            name: 'stories',
            setupFiles: ['.storybook/story-checks.ts'],
            // Reduced motion stops the clock, so a story draws one frame and leaves the processor to the checks.
            browser: inChromium('stories', { reducedMotion: 'reduce' }),
          },
        },
        { extends: true, test: { name: 'e2e', include: ['tests/e2e/**/*.test.{ts,tsx}'] } },
      ],
    },
  }),
)
