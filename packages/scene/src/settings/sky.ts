import { choice, color, optional, tint } from '../parameter.ts'

export const SKY = {
  top: color([0.22, 0.42, 0.82], 'The colour straight up.'),
  horizon: color([0.8, 0.85, 0.93], 'The colour at the horizon.'),
  bottom: optional(
    color([0.8, 0.85, 0.93], "The colour straight down, which shows in fog. By default, the horizon's."),
  ),
  ambient: tint([0.27, 0.31, 0.39], 'The light that the sky sheds.'),
  transparent: choice([false, true], 'Shows the page in its place.'),
}
