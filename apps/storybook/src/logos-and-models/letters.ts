import type { Scene, SceneNode } from 'raymarch-kit'
import { wave } from 'raymarch-kit/scene'

const LOGO = `<svg viewBox="0 0 24 24">
  <path fill="#ff4f7b" d="M12 12V1a5.5 5.5 0 0 1 0 11Z" />
  <path fill="#ffb02e" d="M12 12h11a5.5 5.5 0 0 1-11 0Z" />
  <path fill="#17b89a" d="M12 12v11a5.5 5.5 0 0 1 0-11Z" />
  <path fill="#4f7bff" d="M12 12H1a5.5 5.5 0 0 1 11 0Z" />
</svg>`
const MOST_LETTERS = 12

interface Values {
  word: string
  hop: number
  blend: number
  ownColors: boolean
}

export function scene({ word, hop, blend, ownColors }: Values): Scene {
  const letters = Array.from(word.toUpperCase()).slice(0, MOST_LETTERS)
  const size = Math.min(0.8, 3.6 / letters.length)
  const letter = (text: string, index: number): SceneNode => ({
    type: 'extrude',
    text,
    font: '800 160px system-ui',
    width: size,
    height: size,
    depth: 0.35 * size,
    round: 0.07 * size,
    position: [
      size * (index - (letters.length - 1) / 2),
      wave({ from: size / 2, to: size / 2 + hop, period: 2.4, phase: -0.9 * index }),
      0.6,
    ],
  })
  const logo: SceneNode = {
    type: 'extrude',
    svg: LOGO,
    color: ownColors ? 'source' : '#5b46e0',
    height: 1.4,
    depth: 0.22,
    round: 0.07,
    position: [0, 1.75, -0.6],
    rotation: [0, 0, { motion: 'rate', rate: -0.5 }],
  }
  return {
    shapes: [
      logo,
      { type: 'union', blend, color: '#5b46e0', children: letters.map(letter) },
      { type: 'plane', color: '#dcd6ea', specular: 0 },
    ],
    camera: { position: [1.4, 2.2, 6.4], target: [0, 1.1, 0], fov: 30, minAspect: 1.6, controls: true },
    sky: { top: '#ece8f6', horizon: '#ece8f6', ambient: 0.45 },
    environment: 'studio',
  }
}
