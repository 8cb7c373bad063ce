// The drawing that casts a headline's shadows, against screenshots of the real text.
import flexUrl from '@fontsource-variable/roboto-flex/files/roboto-flex-latin-full-normal.woff2?url'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { screenshot, until } from '../../../../tests/support/page.tsx'
import { watchLettering } from './watch-lettering.ts'

const BOX = `width: 240px; height: 200px; padding: 20px; font: 700 40px/1.3 sans-serif; background: #000; color: #fff;
  text-rendering: geometricPrecision`
const flexFace = (view) =>
  new view.FontFace('Flex', `url(${location.origin}${flexUrl})`, { weight: '100 1000', stretch: '25% 151%' })

beforeAll(async () => void document.fonts.add(await flexFace(window).load()))

function show(html, css = '', parent = document.body) {
  const outer = parent.appendChild(document.createElement('div'))
  outer.style.width = 'fit-content'
  outer.innerHTML = `<section style="${BOX}"><div>${html}</div></section>`
  const container = outer.firstElementChild
  container.style.cssText += css
  onTestFinished(() => outer.remove())
  return { outer, container }
}

function watch(container) {
  const drawings = []
  onTestFinished(watchLettering(container.firstElementChild, (drawing) => drawings.push(drawing)))
  return drawings
}

/** The share of the ink, the screenshot's and the drawing's, that has none of the other's within a pixel. */
function mismatch(picture, drawing) {
  const { width, height } = picture
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  context.setTransform(width / drawing.width, 0, 0, -height / drawing.height, 0, height)
  drawing.paint(context)
  const painted = context.getImageData(0, 0, width, height).data
  const inks = [(at) => picture.pixels[4 * at + 1], (at) => painted[4 * at + 3]]
  let [ink, strays] = [0, 0]
  for (let at = 0; at < width * height; at++) {
    for (const [own, other] of [inks, inks.toReversed()]) {
      if (own(at) < 160) continue
      ink++
      if (![0, 1, -1, width, -width].some((step) => other(at + step) > 64)) strays++
    }
  }
  return strays / ink
}

const MOST_MISMATCH = 0.01
const WORDS = 'Light plays on a page'

test.each([
  ['wrapped words', WORDS, ''],
  ['mixed styles', 'Big <i style="font-size: 28px; letter-spacing: 3px">and small</i>', 'text-transform: uppercase'],
  ['a broken word', 'Unbelievablylongword', 'overflow-wrap: anywhere'],
  ['capitals in a broken word', 'unbelievablylongword of it', 'overflow-wrap: anywhere; text-transform: capitalize'],
  [
    'capitals of a language',
    '<span lang="tr">iii ili</span> <span lang="en_US">maße x</span>',
    'text-transform: uppercase',
  ],
  ['soft hyphens', 'Illimi&shy;tabili&shy;ties fill&shy;in', 'width: 170px'],
  ['a hyphen of its own', 'Illimi&shy;tabili&shy;ties', 'width: 170px; hyphenate-character: "="'],
  [
    'hidden text',
    'Hi <span style="visibility: hidden">to</span> <span style="opacity: 0">come</span> <span hidden>no</span>',
    '',
  ],
  [
    'text for screen readers',
    'Hi <span style="position: absolute; width: 1px; height: 1px; overflow: hidden">Aloud</span>',
    '',
  ],
  ['lines that are cut off', `<div style="height: 1.3em; overflow: hidden">${WORDS}</div>`, ''],
  ['right to left', 'ضوء وظل 2D!', 'direction: rtl'],
  ['Latin among Hebrew', 'אור (Hi, you) צל', 'direction: rtl'],
  ['an overridden direction', '<bdo dir="rtl">Light up</bdo>', ''],
  ['justified lines', 'A lit row of a few words', 'text-align: justify'],
  ['spacing', WORDS, 'word-spacing: 20px; letter-spacing: -3px'],
  ['wide spacing', 'Office fit', 'letter-spacing: 0.3em'],
  ['no kerning or ligatures', 'AVATAR office', 'font-kerning: none; font-variant-ligatures: none'],
  ['small capitals', WORDS, 'font-variant-caps: small-caps'],
  ['all small capitals', WORDS, 'font-variant-caps: all-small-caps'],
  ['a condensed face', WORDS, 'font-family: "DejaVu Sans"; font-stretch: condensed'],
  ['a variable width', WORDS, 'font-family: Flex; font-stretch: 33%'],
  ['variation settings', WORDS, 'font-family: Flex; font-variation-settings: "wght" 300, "slnt" -10, "YTLC" 420'],
  ['optical sizing', 'Lit', 'font: 400 130px Flex'],
  ['no optical sizing', 'Lit', 'font: 400 130px Flex; font-optical-sizing: none'],
  ['feature settings', '1171', 'font: 700 70px Flex; font-feature-settings: "pnum"'],
  ['a variant', '1171', 'font: 700 70px Flex; font-variant-numeric: proportional-nums'],
  ['settings of one word', `1171 <span style='font-feature-settings: "pnum"'>1171</span>`, 'font: 700 70px Flex'],
  ['an adjusted size', WORDS, 'font-size-adjust: 0.35'],
  ['a stroke', 'Light', '-webkit-text-stroke: 6px'],
  ['a first letter', '<style>p::first-letter { font-size: 2em }</style><p style="margin: 0">Light up</p>', ''],
  ['a first line', `<style>p::first-line { font-size: 0.7em }</style><p style="margin: 0">${WORDS}</p>`, ''],
  ['vertical-rl', WORDS, 'writing-mode: vertical-rl'],
  ['vertical-lr', WORDS, 'writing-mode: vertical-lr'],
  ['sideways-lr', WORDS, 'writing-mode: sideways-lr'],
  ['upright letters', 'Lit up', 'writing-mode: vertical-rl; text-orientation: upright'],
  ['zoom', 'Lit <span style="zoom: 1.5">up</span>', 'zoom: 1.25'],
  [
    'transformed words',
    `<div style="rotate: 10deg; translate: 5% 20px">Lit <b style="display: inline-block; scale: 1 1.5; transform: skewX(20deg)">up</b></div>`,
    '',
  ],
])('the shapes lie under the letters: %s', async (_, html, css) => {
  const { container } = show(html, css)
  expect(mismatch(await screenshot(container), watch(container)[0])).toBeLessThan(MOST_MISMATCH)
})

test.each([
  'transform: scale(0)',
  'scale: 0.3 2',
  'rotate: 90deg',
  'transform: rotate(30deg) skewX(20deg); transition: all 100s',
  'transform: perspective(300px) rotateY(50deg)',
  'rotate: x 180deg',
  'offset-path: path("M0 0L100 100")',
  'zoom: 2; rotate: 10deg',
])("an ancestor's %s changes nothing, since the canvas has it too", async (css) => {
  const { outer, container } = show(WORDS)
  const upright = await screenshot(container)
  outer.style.cssText += css
  for (const transition of outer.getAnimations()) transition.finish()
  const before = container.getBoundingClientRect().toJSON()
  expect(mismatch(upright, watch(container)[0])).toBeLessThan(MOST_MISMATCH)
  expect(container.getBoundingClientRect().toJSON()).toEqual(before)
  expect(outer.getAnimations()).toEqual([])
})

test('a transition that is under way runs on, and a scrolled ancestor stays where it is', async () => {
  const scroller = document.body.appendChild(document.createElement('div'))
  onTestFinished(() => scroller.remove())
  scroller.style.cssText = 'height: 250px; overflow: auto'
  const { outer, container } = show(WORDS, '', scroller)
  const upright = await screenshot(container)
  outer.style.cssText += 'transform: scale(3) rotate(9deg); transition: transform 1000s'
  outer.getAnimations()[0].currentTime = 900_000
  scroller.scrollTop = 100
  expect(mismatch(upright, watch(container)[0])).toBeLessThan(MOST_MISMATCH)
  expect([scroller.scrollTop, outer.getAnimations()[0].playState]).toEqual([100, 'running'])
})

test.each([
  ["an ancestor's class", (outer) => (outer.className = 'changed'), '.changed section div'],
  ['a new style sheet', () => {}, 'section div'],
])('a change by %s is followed, though it moves no box', async (_, change, selector) => {
  const { outer, container } = show('1/2', 'font: 700 70px Flex')
  const drawings = watch(container)
  await screenshot(container)
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(`${selector} { font-variation-settings: "slnt" -10, "GRAD" 150 }`)
  document.adoptedStyleSheets = [sheet]
  onTestFinished(() => void (document.adoptedStyleSheets = []))
  change(outer)
  const picture = await screenshot(container)
  expect(mismatch(picture, drawings[0])).toBeGreaterThan(5 * MOST_MISMATCH)
  await until(() => expect(mismatch(picture, drawings.at(-1))).toBeLessThan(MOST_MISMATCH))
  expect(drawings).toHaveLength(2)
})

test("in an iframe, it follows the frame's own fonts and media queries", async () => {
  const frame = document.body.appendChild(document.createElement('iframe'))
  onTestFinished(() => frame.remove())
  frame.style.cssText = 'width: 280px; height: 240px; border: 0'
  const { head, body, fonts } = frame.contentDocument
  head.innerHTML = `<style>body { margin: 0; overflow: hidden } @media (width < 290px) { section div { text-align: right } }
    @font-face { font-family: Framed; src: url(${location.origin}${flexUrl}) }</style>`
  frame.style.width = '300px'
  const drawings = watch(show(WORDS, 'font: 40px Framed, serif', body).container)
  await fonts.load('40px Framed')
  frame.style.width = '280px'
  const picture = await screenshot(frame)
  await until(() => expect(mismatch(picture, drawings.at(-1))).toBeLessThan(MOST_MISMATCH))
})
