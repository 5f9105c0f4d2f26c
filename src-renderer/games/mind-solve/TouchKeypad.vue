<script setup lang="ts">
import { DIGITS } from '../../../src-main/protocol/parts'
import ArcadeButton from '../../components/ArcadeButton.vue'
import { useArcade } from '../../stores/arcade'
import { words as shellWords } from '../../words'
import { mindWords as words } from './words'

const arcade = useArcade()
</script>

<template>
  <div class="keypad">
    <ArcadeButton
      v-for="digit in [...DIGITS.slice(1), DIGITS[0]]"
      :key="digit"
      class="digit"
      @click="arcade.key(digit)"
      >{{ digit }}</ArcadeButton
    >
    <ArcadeButton class="delete" :cap="shellWords.keys.back" @click="arcade.key('back')">{{
      words.delete
    }}</ArcadeButton>
    <ArcadeButton
      class="submit"
      primary
      :cap="shellWords.keys.enter"
      @click="arcade.key('enter')"
      >{{ words.submit }}</ArcadeButton
    >
  </div>
</template>

<style scoped>
.keypad {
  display: grid;
  grid-template: repeat(5, 1fr) / repeat(3, 1fr);
  gap: 0.75rem var(--space-s);
}
.keypad .digit {
  padding: 0;
  border-radius: var(--radius-l);
  font-size: 2.2rem;
}
.keypad .delete {
  grid-column: span 2;
  padding: 0;
  border-radius: var(--radius-l);
}
.submit {
  grid-column: span 3;
}
</style>
