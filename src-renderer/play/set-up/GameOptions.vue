<script setup lang="ts">
import { computed } from 'vue'
import type { ChoiceValue, GameScreens, SetUpOption } from '../../games/game-screens'
import { ArcadeButton, ChoiceRow, GamePoster, t } from '../../ui'

const { game } = defineProps<{ game: GameScreens }>()
const chosen = defineModel<Record<string, ChoiceValue>>({ required: true })
const open = defineModel<boolean>('open')

const options = computed(() =>
  game.options().filter((option) => option.when?.(chosen.value) ?? true),
)
const chosenLabel = ({ name, choices }: SetUpOption) =>
  choices.find(({ value }) => value === chosen.value[name])?.label
</script>

<template>
  <div class="footed sticker options" :class="{ open }">
    <div v-if="open" class="rows">
      <ChoiceRow
        v-for="option in options"
        :key="option.name"
        v-model="chosen[option.name]"
        :label="option.label"
        :choices="option.choices"
      />
    </div>
    <GamePoster v-else :game="game" />
    <div class="row bar">
      <ul v-if="!open">
        <li v-for="option in options" :key="option.name">
          {{ option.label }} <b>{{ chosenLabel(option) }}</b>
        </li>
      </ul>
      <component :is="game.MoreOptions" v-if="game.MoreOptions" v-model="chosen" />
      <ArcadeButton small shortcut="o" :aria-expanded="!!open" @click="open = !open">{{
        open ? t('setUp.hideOptions') : t('setUp.options')
      }}</ArcadeButton>
    </div>
  </div>
</template>

<style scoped>
.options {
  overflow: hidden;
}
/* Rows share the height, so that six fit as well as three. */
.rows {
  display: grid;
  grid-auto-rows: minmax(0, 4.6rem);
  align-content: space-evenly;
  gap: 0.35rem;
  padding: var(--space-s) var(--space-m) 0;
}
.bar {
  flex-wrap: wrap;
  justify-content: end;
  padding: 0.6rem var(--space-m) 0.9rem;
  border-top: var(--line);
}
.open .bar {
  padding-top: 0.3rem;
  border-top: 0;
}
ul {
  display: flex;
  flex: 1 1 8rem;
  flex-wrap: wrap;
  gap: 0.1rem var(--space-m);
  color: var(--slate);
  font-size: 1.1rem;
}
b {
  color: var(--ink);
}
</style>
