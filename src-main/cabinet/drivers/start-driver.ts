import type { StartDriver } from './driver'
import { isOurFirmware, startOwnDriver } from './own/own-driver'
import { startStockDriver } from './stock/stock-driver'

/** Any other Firmata, a later version of ours included, is driven as a stock one. */
export const startDriver: StartDriver = (context) =>
  isOurFirmware(context.firmware) ? startOwnDriver(context) : startStockDriver(context)
