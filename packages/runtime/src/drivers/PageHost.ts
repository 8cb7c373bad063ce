import type { Host } from '@raymarch-kit/gpu'
import { PageColors } from '@raymarch-kit/page'

/** What a place on a page lends to the materials that are drawn there. */
export class PageHost implements Host {
  readonly element: HTMLElement
  readonly report: Host['report']
  readonly wake: Host['wake']
  readonly readColor: Host['readColor']
  readonly colors: PageColors

  /** Colours are resolved inside `probeParent`, which inherits the styles of `element`. */
  constructor(element: HTMLElement, probeParent: ParentNode, { report, wake }: Pick<Host, 'report' | 'wake'>) {
    this.element = element
    this.report = report
    this.wake = wake
    this.colors = new PageColors(probeParent, wake)
    this.readColor = this.colors.read
  }
}
