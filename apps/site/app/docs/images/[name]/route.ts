import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DOCS } from '../../../../ui/guides.ts'

export const generateStaticParams = (): { name: string }[] =>
  readdirSync(join(DOCS, 'images')).map((name) => ({ name }))

export async function GET(_request: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  const { name } = await params
  if (!generateStaticParams().some((image) => image.name === name)) return new Response(null, { status: 404 })
  // A browser tells every other kind of image by its bytes.
  const type = name.endsWith('.svg') ? 'image/svg+xml' : 'application/octet-stream'
  return new Response(readFileSync(join(DOCS, 'images', name)), { headers: { 'Content-Type': type } })
}
