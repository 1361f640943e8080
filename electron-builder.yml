appId: app.spellwarden.console
productName: Spellwarden
copyright: Copyright © the Spellwarden maintainers
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: build
# Every library is bundled into out/.
files:
  - out/**
  - '!out/main/cli.cjs'
  - '!node_modules'
  - LICENSE
extraResources:
  - from: out/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt
npmRebuild: false
asar: true
publish: null
electronLanguages: [en-US, en-GB, en]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: spellwarden
    name: Spellwarden campaign
    description: Spellwarden campaign
    mimeType: application/x-spellwarden
    role: Editor

win:
  target: [nsis, zip]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
    - { target: zip, arch: [arm64, x64] }
  category: public.app-category.role-playing-games
linux:
  target: [AppImage, tar.gz]
  category: Game
  executableName: spellwarden
# Left unset, its launcher turns Chromium's sandbox off.
appImage:
  executableArgs: []
