import { useLocalStorage } from '@vueuse/core'
import { watch, type Ref } from 'vue'
import { useArcade } from '../../app/stores/arcade'

/**
 * Whether to warn that no board is connected. Once a real board has been seen it is expected, even
 * after a restart, until staff choose "No board".
 */
export function useExpectedBoard(): Ref<boolean> {
  const arcade = useArcade()
  const isExpected = useLocalStorage('arcade.expects-board', false)
  watch(
    () => arcade.view,
    (view) => {
      if (view?.board.status === 'ready') isExpected.value = view.board.port !== 'emulated'
      else if (view?.cabinet?.board === 'none') isExpected.value = false
    },
    { immediate: true },
  )
  return isExpected
}
