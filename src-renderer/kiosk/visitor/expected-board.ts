import { useLocalStorage } from '@vueuse/core'
import { watch, type Ref } from 'vue'
import { useArcade } from '../../app/stores/arcade'

/** A kiosk that has had a real board misses it even at power-on, until staff choose "No board". */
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
