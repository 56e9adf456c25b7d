appId: app.mazewright.editor
productName: Mazewright
copyright: Copyright © 2027 The Mazewright maintainers
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: build
npmRebuild: false
publish: null

# All is bundled but the production dependencies, which electron-builder adds by itself.
files:
  - out/**
  - '!out/main/cli.cjs'
  - '!**/*.map'
  - '!node_modules/**/{test,tests,docs,examples}/**'
  - '!**/*.{ts,cts,mts}'
  - '!node_modules/pdfkit/js/pdfkit.{standalone,browser}*'
extraResources:
  - { from: LICENSE, to: licences/Mazewright.txt }
  - { from: out/main/THIRD-PARTY-LICENCES.txt, to: licences/third-party-engine.txt }
  - { from: out/renderer/THIRD-PARTY-LICENCES.txt, to: licences/third-party-window.txt }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Flipping fuses breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: maze
    name: Maze
    description: Mazewright document
    mimeType: application/x-mazewright
    role: Editor

win:
  target: nsis
  extraFiles: [{ from: build/windows, to: bin }]
nsis:
  # File associations need it.
  perMachine: true
  oneClick: false

mac:
  # Only the pkg can put the command on the PATH (build/pkg-scripts).
  target: [{ target: dmg, arch: [arm64, x64] }, { target: pkg, arch: [universal] }]
  minimumSystemVersion: '13.0'
  extraResources: [{ from: build/macos, to: bin }]
  category: public.app-category.graphics-design
  # Signed ad hoc, as there is no certificate. The hardened runtime would refuse that signature's libraries.
  identity: '-'
  hardenedRuntime: false
pkg:
  # The command points at /Applications.
  allowAnywhere: false
  allowCurrentUserHome: false
  isRelocatable: false

linux:
  # No AppImage: its launcher drops Chromium's sandbox, unasked, wherever the system refuses that.
  target: [deb, tar.gz]
  executableName: mazewright
  category: Graphics
  maintainer: The Mazewright maintainers
