import { existsSync, readFileSync } from 'node:fs'
import { extname, join, sep } from 'node:path'
import { app, protocol } from 'electron'

const SCHEME = 'spellwarden'

/** Set by `npm run dev` alone, and never obeyed by a package. */
const DEV_SERVER = import.meta.env.DEV && !app.isPackaged ? process.env.ELECTRON_RENDERER_URL : undefined
const ORIGIN = DEV_SERVER ?? `${SCHEME}://app`

export const BUILT = join(__dirname, '..')

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  `frame-src ${SCHEME}://document`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const DOCUMENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'"

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
}

export const pageUrl = (page: 'index' | 'players'): string => `${ORIGIN}/${page}.html`

export const isOurPage = (url: string): boolean => url.startsWith(`${ORIGIN}/`)

/** Whether a window may fetch this at all. Nothing on a network qualifies. */
export const isLocal = (url: string): boolean =>
  url.startsWith(`${SCHEME}:`) ||
  url.startsWith('devtools:') ||
  (!!DEV_SERVER && new URL(url).host === new URL(DEV_SERVER).host)

/** Exports being previewed or printed, by path. They are served from a host of their own, where no script runs. */
const documents = new Map<string, string>()
let served = 0

/** Serves a page of HTML until the next one for the same purpose. */
export function serveDocument(purpose: 'preview' | 'print', html: string): string {
  documents.set(`/${purpose}`, html)
  return `${SCHEME}://document/${purpose}?${++served}`
}

const page = (body: BodyInit, type: string, policy: string) =>
  new Response(body, { headers: { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': policy } })

function respond({ host, pathname }: URL): Response {
  if (host === 'document') return page(documents.get(pathname) ?? '', 'text/html', DOCUMENT_POLICY)
  const root = join(BUILT, 'renderer')
  const path = join(root, pathname)
  const type = TYPES[extname(path)]
  if (!type || !path.startsWith(root + sep) || !existsSync(path)) return new Response(null, { status: 404 })
  return page(readFileSync(path), type, POLICY)
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function servePages(): void {
  protocol.handle(SCHEME, ({ url }) => respond(new URL(url)))
}
