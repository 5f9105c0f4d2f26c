import { debScripts } from './scripts/lib/deb-scripts.js'
import { completeNativeFiles } from './scripts/lib/native-files.js'

const NAME = 'breadboard-arcade'
const TITLE = 'Breadboard Arcade'

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'org.example.breadboard-arcade',
  // It names the folder in /opt, and Chromium's setuid sandbox cannot start from a path with a space.
  productName: process.platform === 'linux' ? NAME : TITLE,
  executableName: NAME,
  copyright: `The ${TITLE} contributors`,
  // A deb must have a home page and a maintainer. The project has neither address.
  extraMetadata: {
    homepage: 'https://example.org/breadboard-arcade',
    author: { name: `The ${TITLE} contributors`, email: 'breadboard-arcade@example.org' },
    desktopName: `${NAME}.desktop`,
  },
  directories: { output: 'dist/installers', buildResources: 'packaging' },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  publish: null,

  files: [
    'out/{main,preload,renderer}/**',
    'LICENSE',
    // Electron needs glibc, and has no build for Android.
    '!**/node_modules/@libsql/*-musl*{,/**}',
    '!**/prebuilds/{android-*{,/**},*/*.musl.node}',
  ],
  // Both native modules come prebuilt for N-API, which suits every Electron.
  npmRebuild: false,
  afterPack: completeNativeFiles,

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
  },

  win: { target: 'nsis' },
  // For one user, so that it never asks for an administrator.
  nsis: { oneClick: true, perMachine: false, packElevateHelper: false },

  mac: {
    target: 'dmg',
    category: 'public.app-category.educational-games',
    // Ad hoc: flipping the fuses breaks Electron's own signature, and Apple silicon needs one.
    identity: '-',
    extendInfo: {
      NSLocalNetworkUsageDescription:
        'Phones on this network can be remotes and answer pads, if you turn them on.',
    },
  },

  linux: {
    target: 'deb',
    category: 'Game;Education',
    extraFiles: [{ from: 'packaging/launcher', to: 'launcher' }],
    syncDesktopName: true,
    desktop: { entry: { Name: TITLE } },
  },
  deb: {
    ...debScripts(),
    // Beyond the default list: Electron's sound and graphics, and the udevadm that lists ports.
    fpm: ['libasound2t64 | libasound2', 'libgbm1', 'udev'].flatMap((it) => ['--depends', it]),
  },
}
