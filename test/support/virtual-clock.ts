export { VirtualClock } from '../../src-main/arcade/virtual-clock'
