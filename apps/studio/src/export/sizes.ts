export const SIZES: Record<string, { width: number; height: number }> = {
  'Link preview': { width: 1200, height: 630 },
  'Full HD': { width: 1920, height: 1080 },
  '4K': { width: 3840, height: 2160 },
  '8K': { width: 7680, height: 4320 },
  Square: { width: 2048, height: 2048 },
  Upright: { width: 1080, height: 1920 },
}
