// The course's reading order, which gives the sidebar's order and each lesson's previous and next links.
// To add a story, put its export's name in its chapter, with the words for links to it.
import { storyNameFromExport, toId } from 'storybook/internal/csf'

interface Entry {
  title: string
  /** A specialist's lesson: nothing later depends on it. */
  isFurtherReading?: boolean
}

export interface CourseLesson extends Entry {
  id: string
  chapter: string
}

const further = (title: string): Entry => ({ title, isFurtherReading: true })

const CHAPTERS: Record<string, Record<string, string | Entry>> = {
  Basics: {
    Shader: 'A shader',
    Ray: 'A ray',
    DistanceField: 'A distance field',
  },
  Start: {
    Orbit: 'Orbit',
    SceneInJsx: 'A scene in JSX',
    YourOwnMaterial: 'Your own material',
  },
  Lighting: {
    ImpostorSphere: 'Impostor sphere',
    FromTheSide: 'From the side',
    Normals: 'Normals',
    Lambert: 'Lambert',
    FiveVectors: 'Five vectors',
    PhongAndBlinn: 'Phong and Blinn',
    ThreeTerms: 'Three terms',
    Materials: 'Materials',
    OneLight: 'One light',
    Attenuation: 'Attenuation',
    TwoLights: 'Two lights',
    ShininessLadder: further('Shininess ladder'),
    PhongCutOff: further("Phong's cut-off"),
    GrazingStreak: further('Grazing streak'),
    LightFromBehind: further('Light from behind'),
    TheEye: further('The eye'),
  },
  Marching: {
    SphereTracing: 'Sphere tracing',
    CameraRays: 'Camera rays',
    Shapes: 'Shapes',
    Operators: 'Operators',
    FieldSlice: 'Field slice',
    Normals: 'Normals',
    Shadows: 'Shadows',
    Occlusion: 'Occlusion',
    Fog: 'Fog',
    Lights: 'Lights',
    Primer: 'Primer',
    Repetition: 'Repetition',
    Reflection: 'Reflection',
    Twist: 'Twist',
    Views: 'Views',
    Trio: 'Trio',
    Forest: 'Forest',
    HeatMap: further('Heat map'),
    ShadowAcne: further('Shadow acne'),
    SoftShadowDiagram: further('Soft shadow diagram'),
    MoreWarps: further('More warps'),
    Crowds: further('Crowds'),
  },
  'Shadows in 2D': {
    DistanceField: 'Distance field',
    SteppingToTheLight: 'Stepping to the light',
    HardShadow: 'Hard shadow',
    SoftShadow: 'Soft shadow',
    Headline: 'Headline',
    NoBandsNoGrain: further('No bands, no grain'),
  },
  Motion: {
    ChaseTheCursor: 'Chase the cursor',
    ScrollStory: 'A scroll story',
    SceneFile: 'A scene is a file',
  },
  Anchors: {
    MeltingCards: 'Cards that melt together',
  },
  Modelling: {
    Prism: 'Prisms and stars',
    Tube: 'Tubes',
    Radial: 'Copies around an axis',
    Morph: 'Morphs',
    Inflate: 'Inflating',
    Stretch: 'Stretching',
    Join: 'Joints',
    ScrollMorph: 'Ball, gear, logo',
    VaseAndKnot: 'A vase and a knot',
  },
  Paint: {
    Painters: 'Painters',
    Motifs: 'Motifs',
    Images: 'Images',
    OwnSpace: further('Own space'),
    Mascot: 'A mascot',
  },
  'Logos and models': {
    Letters: 'Letters and logos',
    Lathe: 'A lathe',
    Model: 'A mesh as a field',
    Melt: 'A melting duck',
  },
  Glass: {
    Headline: 'A glass headline',
    Frost: 'Frost',
  },
  Lens: {
    DepthOfField: 'Depth of field',
    Bloom: 'Bloom, grain and vignette',
  },
  'Physical light': {
    Roughness: 'Roughness',
    SpotLight: 'A spot light',
  },
  Air: {
    Clouds: 'Clouds',
    LightShafts: 'Light shafts',
  },
  Interaction: {
    Text: 'Text and logos',
    Pointer: 'Clicks and hovering',
    Meshes: 'Among meshes',
    Product: 'A product shot',
  },
  Embedding: {
    HeroSection: 'Hero section',
  },
  Export: {
    Export: 'Images, video and meshes',
  },
  'Your own shader': {
    Playground: 'Playground',
    Buffers: further('Buffers'),
  },
  Gallery: {
    AllPresets: 'All presets',
    Morph: 'Morph',
    Ribbons: 'Ribbons',
    Wake: 'Wake',
    Cumulus: 'Cumulus',
    Balloon: 'Balloon',
    Keycap: 'Keycap',
    Coil: 'Coil',
    Frost: 'Frost',
    Neon: 'Neon',
    Dew: 'Dew',
    Lava: 'Lava',
    Chrome: 'Chrome',
    Pebbles: 'Pebbles',
    Clay: 'Clay',
    Gyroid: 'Gyroid',
    Dunes: 'Dunes',
    Colonnade: 'Colonnade',
    Tunnel: 'Tunnel',
    Tiles: 'Tiles',
    Bubbles: 'Bubbles',
    Silk: 'Silk',
    Gyroscope: 'Gyroscope',
    Planet: 'Planet',
    Strata: 'Strata',
  },
}

export const COURSE: CourseLesson[] = Object.entries(CHAPTERS).flatMap(([chapter, lessons]) =>
  Object.entries(lessons).map(([name, entry]) => ({
    id: toId(chapter, storyNameFromExport(name)),
    chapter,
    ...(typeof entry === 'string' ? { title: entry } : entry),
  })),
)
