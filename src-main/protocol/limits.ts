export const MAX_PLAYERS = 2
export const MAX_NAME_LENGTH = 60
export const MIN_TURN_SECONDS = 5
export const MAX_TURN_SECONDS = 600
export const LADDER_LEVELS = 30
