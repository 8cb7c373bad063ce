/** The Studio's build, which is served beside the Storybook's own pages wherever those are hosted. */
export const STUDIO_PATH = 'studio/index.html'
