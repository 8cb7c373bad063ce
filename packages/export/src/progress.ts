/** Hears of the share of some part of the work that is done. */
export type Progress = (done: number) => void

/** The progress of the part of `whole` that runs from `start` to `end`. */
export const partOf =
  (whole: Progress, start: number, end: number): Progress =>
  (done) =>
    whole(start + done * (end - start))
