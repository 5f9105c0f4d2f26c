import { useIntervalFn } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { TEST_LEASE_MS } from '../../../src-main/protocol/cabinet'
import { useArcade } from '../../app/stores/arcade'

/** Keeps the cabinet's presses out of the games for as long as the calling component lives. */
export function useTestLease(): void {
  const arcade = useArcade()
  const setTest = (on: boolean) => void arcade.send({ type: 'cabinet-test', on })
  useIntervalFn(() => setTest(true), TEST_LEASE_MS / 3, { immediateCallback: true })
  onScopeDispose(() => setTest(false))
}
