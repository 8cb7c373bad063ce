import type { ReactNode } from 'react'
import { Anchors } from '../sections/Anchors.tsx'
import { Facts } from '../sections/Facts.tsx'
import { Gallery } from '../sections/Gallery.tsx'
import { Header } from '../sections/Header.tsx'
import { Headline } from '../sections/Headline.tsx'
import { Hero } from '../sections/Hero.tsx'
import { Scenes } from '../sections/Scenes.tsx'
import { Scroll } from '../sections/Scroll.tsx'
import { Start } from '../sections/Start.tsx'

export default function Page(): ReactNode {
  return (
    <>
      <Header />
      <main>
        <Hero />
        <Scenes />
        <Scroll />
        <Anchors />
        <Gallery />
        <Headline />
        <Facts />
        <Start />
      </main>
      <footer className="column muted">raymarch-kit is free under the MIT licence. It drew every picture here.</footer>
    </>
  )
}
