/** The half size of a box that has no end. Finite, so that multiplying it by 0 gives 0. */
export const ENDLESS = 1e12

/** Whether a length is that of such a box, even after a scale. */
export const isEndless = (length: number): boolean => length > ENDLESS / 1e3
