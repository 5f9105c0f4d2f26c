<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { BUTTONS, PARTS, type Button, type Part } from '../../../src-main/protocol/parts'
import { BOARD_MODELS, type Wiring } from '../../../src-main/protocol/wiring'
import { ChipButton, t } from '../../ui'
import PinPicker from './PinPicker.vue'
import { flipped, slotsOf, withParallelLcd, type Slot } from './slots'

const { wiring, whole } = defineProps<{ wiring: Wiring; whole: Wiring; canFind: boolean }>()
const emit = defineEmits<{ edit: [wiring: Wiring]; find: [button: Button] }>()

const part = ref<Part | 'board'>('buttons')
const picking = shallowRef<Slot | null>(null)
const model = computed(() => whole.board ?? 'uno')
const slots = computed(() => (part.value === 'board' ? [] : slotsOf(wiring, part.value)))

const change = (changes: Partial<Wiring>) => emit('edit', { ...wiring, ...changes })

function pick(slot: Slot, value: string) {
  picking.value = null
  if (value !== slot.value) emit('edit', slot.set(value))
}
</script>

<template>
  <section class="sticker editor" data-scrolls :aria-label="t('cabinet.wiring.pins')">
    <div class="parts">
      <ChipButton
        v-for="each in PARTS"
        :key="each"
        :chosen="each === part"
        :class="{ absent: !wiring[each] }"
        @click="part = each"
        >{{ t(`panel.parts.${each}`) }}</ChipButton
      >
      <ChipButton :chosen="part === 'board'" @click="part = 'board'">{{
        t('cabinet.wiring.board')
      }}</ChipButton>
    </div>

    <div v-if="part === 'board'" class="slots">
      <ChipButton
        v-for="board in [undefined, ...BOARD_MODELS]"
        :key="board ?? 'any'"
        :chosen="board === wiring.board"
        @click="change({ board })"
        >{{
          board ? t(`cabinet.wiring.models.${board}`) : t('cabinet.wiring.anyBoard')
        }}</ChipButton
      >
    </div>
    <div v-else class="slots" :class="part">
      <p v-if="!wiring[part]">{{ t('cabinet.wiring.absent') }}</p>
      <ChipButton
        v-for="slot in slots"
        :key="slot.label"
        class="pin"
        :note="slot.label"
        :aria-label="t('cabinet.wiring.pinOf', { label: slot.label, pin: slot.value ?? '–' })"
        @click="picking = slot"
        >{{ slot.value ?? '–' }}</ChipButton
      >
      <template v-if="part === 'buttons' && wiring.buttons">
        <ChipButton
          v-for="({ active }, index) in wiring.buttons"
          :key="index"
          @click="emit('edit', flipped(wiring, 'buttons', index))"
          >{{ t(`cabinet.wiring.closesTo.${active}`) }}</ChipButton
        >
        <ChipButton
          v-for="button in BUTTONS"
          :key="button"
          :disabled="!canFind"
          :aria-label="t('cabinet.find.title', { button })"
          @click="emit('find', button)"
          >{{ t('cabinet.find.start') }}</ChipButton
        >
      </template>
      <template v-if="part === 'leds'">
        <ChipButton
          v-for="({ active }, index) in wiring.leds"
          :key="index"
          @click="emit('edit', flipped(wiring, 'leds', index))"
          >{{ t(`cabinet.wiring.litWhen.${active}`) }}</ChipButton
        >
      </template>
    </div>

    <footer v-if="part !== 'board'">
      <ChipButton
        v-if="part === 'switches' && wiring.switches"
        @click="emit('edit', flipped(wiring, 'switches'))"
        >{{ t(`cabinet.wiring.closesTo.${wiring.switches.active}`) }}</ChipButton
      >
      <template v-if="part === 'lcd' && wiring.lcd">
        <ChipButton
          v-if="'i2c' in wiring.lcd"
          @click="emit('edit', withParallelLcd(wiring, model))"
          >{{ t('cabinet.wiring.lcd.parallel') }}</ChipButton
        >
        <ChipButton v-else @click="change({ lcd: whole.lcd })">{{
          t('cabinet.wiring.lcd.backpack')
        }}</ChipButton>
      </template>
      <ChipButton @click="change({ [part]: wiring[part] ? undefined : whole[part] })">{{
        wiring[part] ? t('cabinet.wiring.remove') : t('cabinet.wiring.add')
      }}</ChipButton>
    </footer>

    <PinPicker
      v-if="picking"
      :place="picking"
      :wiring="wiring"
      :model="wiring.board ?? model"
      @pick="pick(picking, $event)"
      @dismiss="picking = null"
    />
  </section>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-rows: auto minmax(min-content, 1fr) auto;
  gap: 0.3rem;
  padding: 0.7rem;
  overflow-y: auto;
}
.parts,
.slots {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  align-content: center;
  gap: 0.35rem;
}
.parts {
  padding-bottom: 0.6rem;
  border-bottom: var(--line-thin);
}
.absent {
  border-style: dashed;
}
.slots.buttons,
.slots.leds {
  grid-template-columns: repeat(3, 1fr);
}
.slots .chip,
footer .chip {
  padding-inline: 0.3rem;
  font-size: 1rem;
}
.slots .pin {
  background: var(--well);
  color: var(--white);
  font-size: 1.15rem;
}
p {
  grid-column: 1 / -1;
  text-align: center;
}
footer {
  display: flex;
  justify-content: center;
  gap: var(--space-s);
}
footer .chip {
  min-width: 8.5rem;
}
</style>
