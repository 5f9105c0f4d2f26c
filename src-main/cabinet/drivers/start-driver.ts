import type { StartDriver } from './driver'
import { isOurFirmware, OwnDriver } from './own/own-driver'
import { StockDriver } from './stock/stock-driver'

/** Chooses the driver. Any firmware but this version of ours is treated as StandardFirmata. */
export const startDriver: StartDriver = (context) =>
  isOurFirmware(context.firmware) ? new OwnDriver(context) : new StockDriver(context)
