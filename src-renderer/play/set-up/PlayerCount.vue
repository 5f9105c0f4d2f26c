<script setup lang="ts">
import { computed, useId } from 'vue'
import { t } from '../../ui'
import PlayerAvatar from '../match/PlayerAvatar.vue'

const COUNTS = { solo: 1, turns: 2, 'at-once': 2 }
type Way = keyof typeof COUNTS

const { offersAtOnce } = defineProps<{ offersAtOnce: boolean }>()
const count = defineModel<number>('count')
const isAtOnce = defineModel<boolean>('isAtOnce')
const id = useId()

const ways: Way[] = offersAtOnce ? ['solo', 'turns', 'at-once'] : ['solo', 'turns']
const chosen = computed({
  get: (): Way => (isAtOnce.value ? 'at-once' : count.value === 1 ? 'solo' : 'turns'),
  set(way) {
    count.value = COUNTS[way]
    isAtOnce.value = way === 'at-once'
  },
})
</script>

<template>
  <div class="counts" role="radiogroup" :aria-label="t('setUp.players')">
    <label v-for="way in ways" :key="way" class="footed choice">
      <span class="art" aria-hidden="true"
        ><PlayerAvatar
          v-for="player in COUNTS[way]"
          :key="player"
          :player="player - 1"
          :pose="way === 'at-once' ? 'grim' : undefined"
      /></span>
      <span class="middle words">{{ t(`setUp.ways.${way}`) }}</span>
      <svg class="inked tick" viewBox="0 0 30 30" aria-hidden="true">
        <circle cx="15" cy="15" r="13" fill="var(--white)" stroke-width="2.5" />
        <path d="M9 15l4 5 8-9" fill="none" />
      </svg>
      <input v-model="chosen" type="radio" :name="id" :value="way" />
    </label>
  </div>
</template>

<style scoped>
.counts {
  display: flex;
  gap: 0.7rem;
}
label {
  flex: 1;
  padding: var(--space-s);
  border: var(--line);
  border-color: var(--paper-shade);
  border-radius: var(--radius-l);
  font: 400 1.6rem / 1.05 var(--font-display);
}
.words {
  min-height: 2.1em;
}
label:has(:checked) {
  border-color: var(--ink);
  box-shadow: var(--gloss), var(--drop);
}
label:has(:focus-visible) {
  outline-offset: 0.4rem;
}
.art {
  display: flex;
  padding-block: var(--space-s);
}
.art > * {
  flex: 1;
  height: 100%;
}
.tick {
  position: absolute;
  top: var(--space-s);
  right: var(--space-s);
  display: none;
  width: 2.4rem;
  animation: pop var(--spring);
}
label:has(:checked) .tick {
  display: block;
}
</style>
