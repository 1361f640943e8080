import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, Platform, type Configuration } from 'electron-builder'
import { systemFor } from '../shared/systems'
import { ROOT } from './project'
import { findElectron } from './runtime'
import { ensureProgram } from './system'

const { source, folder, version } = findElectron(ROOT)
const onlyFolder = process.argv.includes('--dir')

/** What changes when Electron is not the official download, and its packaging tools are as far out of reach. */
function borrowedRuntime(): Configuration {
  const warning = `This package is built on a fallback runtime (Electron ${version}), not on the official download. It is not for release.`
  const notice = join(ROOT, 'dist', 'NOT-FOR-RELEASE.txt')
  mkdirSync(join(ROOT, 'dist'), { recursive: true })
  writeFileSync(notice, `${warning}\n`)
  console.error(warning)
  // It is only for trying, and 7-Zip's best takes minutes.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1'
  if (!onlyFolder && systemFor(process.platform).mayBeBare)
    process.env.ELECTRON_BUILDER_7ZIP_PATH ??= ensureProgram('7zz', '7zip')
  return {
    electronDist: folder,
    electronVersion: version,
    artifactName: '${name}-${version}-${os}-${arch}-not-for-release.${ext}',
    extraFiles: [{ from: notice, to: 'NOT-FOR-RELEASE.txt' }],
  }
}

const official = source === 'official'
const kinds = onlyFolder ? ['dir'] : official ? undefined : ['dir', 'tar.gz']
await build({
  projectDir: ROOT,
  targets: Platform.current().createTarget(kinds),
  config: official ? {} : borrowedRuntime(),
  publish: 'never',
})
