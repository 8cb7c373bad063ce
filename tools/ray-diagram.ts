// The first page's diagram: one ray, marched through a flat scene.
type Point = [x: number, y: number]

const EYE: Point = [90, 190]
const DIRECTION: Point = [Math.cos(-0.03), Math.sin(-0.03)]
const BOX = { x: 300, y: 268, halfWidth: 70, halfHeight: 42, round: 16 }
const BALL = { x: 690, y: 130, radius: 72 }
const HIT_DISTANCE = 2

function distanceAt([x, y]: Point): number {
  const beyondX = Math.max(0, Math.abs(x - BOX.x) - BOX.halfWidth + BOX.round)
  const beyondY = Math.max(0, Math.abs(y - BOX.y) - BOX.halfHeight + BOX.round)
  return Math.min(Math.hypot(beyondX, beyondY) - BOX.round, Math.hypot(x - BALL.x, y - BALL.y) - BALL.radius)
}

function march(): Point[] {
  const points = [EYE]
  for (let point = EYE; distanceAt(point) > HIT_DISTANCE; points.push(point)) {
    const step = distanceAt(point)
    point = [point[0] + step * DIRECTION[0], point[1] + step * DIRECTION[1]]
  }
  return points
}

const circle = ([x, y]: Point, radius: number, style: string): string =>
  `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${radius.toFixed(1)}" ${style}/>`
const label = (x: number, y: number, words: string): string =>
  `<text x="${x.toFixed(0)}" y="${y.toFixed(0)}">${words}</text>`

export function rayDiagram(): string {
  const points = march()
  const hit = points.at(-1)!
  const { x, y, halfWidth, halfHeight, round } = BOX
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 340" font-family="system-ui, sans-serif" font-size="15" text-anchor="middle" fill="#f4f1ec">',
    '<rect width="800" height="340" fill="#17142b"/>',
    ...points.map((point) =>
      circle(point, distanceAt(point), 'fill="#2fd5c0" fill-opacity=".06" stroke="#2fd5c0" stroke-opacity=".55"'),
    ),
    `<rect x="${x - halfWidth}" y="${y - halfHeight}" width="${2 * halfWidth}" height="${2 * halfHeight}" rx="${round}" fill="#7a5cff"/>`,
    circle([BALL.x, BALL.y], BALL.radius, 'fill="#ff4f79"'),
    `<path d="M${EYE.join(' ')}L${hit[0].toFixed(1)} ${hit[1].toFixed(1)}" stroke="#ffb13d" stroke-width="2.5"/>`,
    ...points.map((point) => circle(point, 4, 'fill="#ffb13d"')),
    circle(EYE, 8, ''),
    circle(hit, 6, ''),
    label(EYE[0], EYE[1] - 20, 'the eye'),
    label(x - 10, 104, 'short steps near a shape'),
    label(540, 318, 'long steps in the open'),
    label(hit[0] + 42, hit[1] + 58, 'a hit: colour the pixel'),
    '</svg>\n',
  ].join('\n')
}
