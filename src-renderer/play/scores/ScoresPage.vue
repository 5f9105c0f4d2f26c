<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import {
  SCORE_LISTS,
  scoreTableOf,
  type ScoreList as List,
  type ScoreTable,
} from '../../../src-main/protocol/scores'
import { useArcade } from '../../app/stores/arcade'
import { gameOf, GAMES } from '../../games'
import { ArcadeButton, ChipButton, PinGate, RevealGate, t, TabbedPage } from '../../ui'
import { describeTable, useScoreTables } from './score-tables'
import ScoreEditor from './ScoreEditor.vue'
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
const tables = useScoreTables(() => ({
  game: gameId.value,
  // While the PIN is being asked for, the bests may not be read.
  list: list.value === 'bests' && arcade.isLocked ? 'all-time' : list.value,
}))

// A table is chosen by what it is, since a removal can change the order of the tables.
const keyOf = ({ settings, input }: ScoreTable) => input + scoreTableOf(settings)
const chosenKey = ref<string>()
const chosen = computed(() => tables.value?.find((table) => keyOf(table) === chosenKey.value))
const entries = computed(() => chosen.value?.entries ?? [])
/** Describes the table that is being edited, which may become empty and so vanish. */
const editing = ref<string | null>(null)

watch([tables, editing], () => {
  const [first] = tables.value ?? []
  if (!chosen.value && editing.value === null) chosenKey.value = first && keyOf(first)
})

function edit() {
  if (!game.value || !chosen.value) return
  const input = t(`scores.inputs.${chosen.value.input}`)
  editing.value = [
    t(`${game.value.words}.title`),
    describeTable(game.value, chosen.value),
    input,
  ].join(' · ')
}
</script>

<template>
  <PinGate v-if="editing !== null" @cancel="editing = null">
    <ScoreEditor
      :about="editing"
      :entries="entries"
      :style="{ '--accent': game?.colour }"
      @done="editing = null"
    />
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
            v-for="table in tables"
            :key="keyOf(table)"
            :chosen="table === chosen"
            :note="describeTable(game, table)"
            @click="chosenKey = keyOf(table)"
            >{{ t(`scores.inputs.${table.input}`) }}</ChipButton
          >
        </div>
        <ArcadeButton v-if="entries.length > 0 && list !== 'bests'" small @click="edit">{{
          t('scores.edit')
        }}</ArcadeButton>
      </div>
      <PinGate v-if="list === 'bests'" @cancel="list = 'all-time'">
        <RevealGate><ScoreList :entries="entries" /></RevealGate>
      </PinGate>
      <div v-else-if="entries.length === 0" class="well none">
        <component :is="game.Mascot" aria-hidden="true" />
        <p v-if="arcade.view?.records?.isUnreadable">{{ t('data.unreadable') }}</p>
        <p v-else-if="tables">{{ t('scores.none') }}</p>
      </div>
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
/* The PIN's keypad needs the whole page. */
.scores:has(.pin-pad) {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.scores:has(.pin-pad) .choices {
  display: none;
}
</style>
