/** All that crosses between the main process and the preload. */
export const CHANNELS = {
  /** Invoked with a command; answers with a reply. */
  command: 'arcade:command',
  /** Invoked with nothing; answers with the current view. */
  view: 'arcade:view',
  /** Sent to the page with each new view. */
  changed: 'arcade:changed',
} as const
