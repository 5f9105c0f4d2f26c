export { VirtualClock } from '../../src-main/common/virtual-clock'
