export const settings = {
  title: 'Settings',
  fullScreen: 'Full screen',
  fullScreenKey: 'F11 does this on any screen.',
  kioskFullScreen: 'This cannot be changed while the kiosk is on.',
  sound: 'Sound',
  volume: 'Volume',
  version: 'Version',
  folders: { data: 'Data folder', logs: 'Log folder' },
  open: { data: 'Open data folder', logs: 'Open log folder' },
  data: 'Data',
  inBrowser: 'Scores are kept in this browser alone.',
}
