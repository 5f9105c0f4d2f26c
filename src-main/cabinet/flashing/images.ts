import mega from '../../../firmware/images/mega.hex?raw'
import uno from '../../../firmware/images/uno.hex?raw'
import type { BoardModel } from '../../protocol/wiring'

/** Our firmware as Intel HEX. It is bundled, so that no installation can be without it. */
export const IMAGES: Record<BoardModel, string> = { uno, nano: uno, mega }
