<script setup lang="ts">
import { computed, ref } from 'vue'
import type { BoardModel, Wiring } from '../../../src-main/protocol/wiring'
import {
  BOARD_PINS,
  expanderPin,
  pinUses,
  usablePins,
  usesI2c,
} from '../../../src-main/protocol/wiring-pins'
import { ArcadeButton, ChipButton, ModalCard, t } from '../../ui'
import type { Slot } from './slots'

const eight = (name: (index: number) => string) =>
  Array.from({ length: 8 }, (_, index) => name(index))
const EXPANDERS = eight((index) => `0x2${index}`)
const EXPANDER_PINS = ['GPA', 'GPB'].flatMap((port) => eight((bit) => `${port}${bit}`))
const BACKPACKS = [
  ...EXPANDERS,
  ...eight((index) => `0x3${(8 + index).toString(16).toUpperCase()}`),
]

const { place, wiring, model } = defineProps<{ place: Slot; wiring: Wiring; model: BoardModel }>()
defineEmits<{ pick: [value: string]; dismiss: [] }>()

/** The address of the expander whose pins are on show; null for the board's own. */
const chip = ref(place.value && expanderPin(place.value) ? place.value.slice(0, 4) : null)

const choices = computed(() => {
  if (place.takes === 'address')
    return BACKPACKS.map((value) => ({ value, name: value, note: undefined, isTaken: false }))
  const taken = pinUses(wiring).map(({ pin }) => pin)
  const { sda, scl } = BOARD_PINS[model]
  const bus = usesI2c(wiring) ? [sda, scl] : []
  return (chip.value ? EXPANDER_PINS : usablePins(model)).map((name) => {
    const value = chip.value ? `${chip.value}:${name}` : name
    const use = bus.includes(value) ? 'i2c' : taken.includes(value) ? 'taken' : 'free'
    return { value, name, note: t(`cabinet.wiring.uses.${use}`), isTaken: use !== 'free' }
  })
})
</script>

<template>
  <ModalCard
    class="picker"
    :title="t('cabinet.wiring.pick', { label: place.label })"
    @dismiss="$emit('dismiss')"
  >
    <div v-if="place.takes === 'terminal'" class="chips">
      <ChipButton
        v-for="each in [null, ...EXPANDERS]"
        :key="each ?? 'board'"
        :chosen="each === chip"
        @click="chip = each"
        >{{ each ?? t('cabinet.wiring.onBoard') }}</ChipButton
      >
    </div>
    <div class="pins">
      <ChipButton
        v-for="{ value, name, note, isTaken } in choices"
        :key="value"
        :chosen="value === place.value"
        :class="{ taken: isTaken && value !== place.value }"
        :note="note"
        @click="$emit('pick', value)"
        >{{ name }}</ChipButton
      >
    </div>
    <template #actions>
      <ArcadeButton small :cap="t('keys.escape')" @click="$emit('dismiss')">{{
        t('cabinet.cancel')
      }}</ArcadeButton>
    </template>
  </ModalCard>
</template>

<style scoped>
dialog.picker {
  width: 60rem;
}
.chips,
.pins {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(4.2rem, 1fr));
  gap: 0.35rem;
}
.chips {
  padding-bottom: var(--space-m);
  border-bottom: var(--line-thin);
}
.pins .taken {
  background: var(--paper-shade);
  color: var(--slate);
}
</style>
