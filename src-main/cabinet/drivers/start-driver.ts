import type { StartDriver } from './driver'
import { isOurFirmware, OwnDriver } from './own/own-driver'
import { StockDriver } from './stock/stock-driver'

/** Any other Firmata, a later version of ours included, is driven as a stock one. */
export const startDriver: StartDriver = (context) =>
  isOurFirmware(context.firmware) ? new OwnDriver(context) : new StockDriver(context)
