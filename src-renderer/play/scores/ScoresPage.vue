<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { SCORE_LISTS, type ScoreList as List } from '../../../src-main/protocol/scores'
import { useArcade } from '../../app/stores/arcade'
import { gameOf, GAMES } from '../../games'
import { ArcadeButton, ChipButton, PinGate, RevealGate, t, TabbedPage } from '../../ui'
import { describeTable } from './score-tables'
import { useScoreTables } from './score-tables'
import ScoreList from './ScoreList.vue'

const arcade = useArcade()
const tabs = computed(() =>
  GAMES.map(({ id, words }, index) => ({
    name: id,
    label: t(`${words}.title`),
    key: `${index + 1}`,
  })),
)
const gameId = ref(GAMES[0]?.id ?? '')
const game = computed(() => gameOf(gameId.value))
const list = ref<List>('all-time')
const tables = useScoreTables(() => ({ game: gameId.value, list: list.value }))
const chosen = ref(0)
const entries = computed(() => (tables.value?.[chosen.value] ?? tables.value?.[0])?.entries ?? [])
const isEditing = ref(false)

watch([gameId, list], () => (chosen.value = 0))
const remove = (entry: string) => arcade.send({ type: 'score-remove', entry })
</script>

<template>
  <PinGate v-if="isEditing">
    <div class="editing">
      <ScoreList :entries="entries" ranked removable @remove="remove" />
      <ArcadeButton primary @click="isEditing = false">{{ t('scores.done') }}</ArcadeButton>
    </div>
  </PinGate>
  <TabbedPage
    v-else-if="game"
    v-model="gameId"
    small
    :title="t('scores.title')"
    :tabs="tabs"
    :style="{ '--accent': game.colour }"
  >
    <div class="scores">
      <div class="sticker choices">
        <div class="stack lists" role="group" :aria-label="t('scores.list')">
          <ChipButton
            v-for="each in SCORE_LISTS"
            :key="each"
            :chosen="each === list"
            @click="list = each"
            >{{ t(`scores.lists.${each}`) }}</ChipButton
          >
        </div>
        <div class="stack tables" role="group" data-scrolls :aria-label="t('scores.tables')">
          <ChipButton
            v-for="(table, index) in tables"
            :key="index"
            :chosen="index === chosen"
            :note="describeTable(game, table)"
            @click="chosen = index"
            >{{ t(`scores.inputs.${table.input}`) }}</ChipButton
          >
        </div>
        <ArcadeButton
          v-if="entries.length > 0 && list !== 'bests'"
          small
          @click="isEditing = true"
          >{{ t('scores.edit') }}</ArcadeButton
        >
      </div>
      <div v-if="entries.length === 0" class="well none">
        <component :is="game.Mascot" aria-hidden="true" />
        <p v-if="arcade.view?.records?.isUnreadable">{{ t('data.unreadable') }}</p>
        <p v-else-if="tables">{{ t('scores.none') }}</p>
      </div>
      <RevealGate v-else-if="list === 'bests'"><ScoreList :entries="entries" /></RevealGate>
      <ScoreList v-else :entries="entries" ranked />
    </div>
  </TabbedPage>
</template>

<style scoped>
.scores {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  gap: var(--space-l);
}
.choices,
.editing,
.none {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-m);
  padding: var(--space-m);
}
.choices {
  grid-template-rows: auto minmax(0, 1fr) auto;
}
.lists {
  grid-template-columns: auto auto auto;
}
.tables {
  grid-auto-rows: max-content;
  padding: var(--space-s) 0.2rem;
  overflow-y: auto;
  border-top: var(--line-thin);
}
.tables :deep(small) {
  white-space: normal;
}
.none {
  text-align: center;
}
.none svg {
  width: 100%;
  height: 100%;
}
@media (orientation: portrait) {
  .scores {
    grid-template: minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr);
  }
}
</style>
