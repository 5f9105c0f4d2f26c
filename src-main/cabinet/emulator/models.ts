import type { BoardModel } from '../../protocol/wiring'
import { MEGA } from './mega'
import type { Model } from './model'
import { UNO } from './uno'

export const MODELS: Record<BoardModel, Model> = { uno: UNO, nano: UNO, mega: MEGA }
