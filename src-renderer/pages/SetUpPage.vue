<script setup lang="ts">
import { onMounted, reactive, useTemplateRef } from 'vue'
import { MAX_NAME_LENGTH, MAX_PLAYERS } from '../../src-main/protocol/limits'
import ArcadeButton from '../components/ArcadeButton.vue'
import ChoiceRow from '../components/ChoiceRow.vue'
import GamePoster from '../components/GamePoster.vue'
import KeyHint from '../components/KeyHint.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import type { GameScreens } from '../games/game-screens'
import { useKeys } from '../input/keys'
import { useArcade } from '../stores/arcade'
import { useNavigation } from '../stores/navigation'
import { useSetUp } from '../stores/set-up'
import { words } from '../words'

const { game } = defineProps<{ game: GameScreens }>()
const arcade = useArcade()
const navigation = useNavigation()
const memory = useSetUp()
const setUp = reactive(memory.recall(game))
const form = useTemplateRef<HTMLElement>('form')

const playerCounts = Array.from({ length: MAX_PLAYERS }, (_, index) => ({
  value: index + 1,
  label: words.setUp.playerCount(index + 1),
}))

function start() {
  memory.remember(game, setUp)
  const players = Array.from({ length: setUp.playerCount }, (_, index) => memory.names[index] ?? '')
  void arcade.send({ type: 'start', game: game.id, players, options: setUp.options })
}

function moveFocus(by: number) {
  const fields = [...(form.value?.querySelectorAll<HTMLElement>(':checked, [type=text]') ?? [])]
  const at = fields.findIndex((field) => field === document.activeElement)
  fields.at((at + by) % fields.length)?.focus()
}

onMounted(() => moveFocus(1))
useKeys({
  enter: start,
  escape: navigation.home,
  up: () => moveFocus(-1),
  down: () => moveFocus(1),
})
</script>

<template>
  <ScreenFrame :title="game.words.title" :style="{ '--accent': game.colour }">
    <div class="set-up">
      <GamePoster class="sticker" :game="game" />
      <div ref="form" class="sticker form">
        <ChoiceRow
          v-model="setUp.playerCount"
          :label="words.setUp.players"
          :choices="playerCounts"
        />
        <div class="names">
          <h2>{{ words.setUp.names }}</h2>
          <input
            v-for="player in setUp.playerCount"
            :key="player"
            v-model="memory.names[player - 1]"
            type="text"
            data-free-text
            autocomplete="off"
            spellcheck="false"
            :maxlength="MAX_NAME_LENGTH"
            :aria-label="words.setUp.nameOf(player)"
            :placeholder="words.setUp.unnamed(player)"
          />
        </div>
        <ChoiceRow
          v-for="option in game.options"
          :key="option.name"
          v-model="setUp.options[option.name]"
          :label="option.label"
          :choices="option.choices"
        />
      </div>
    </div>
    <template #actions>
      <KeyHint :keys="[words.keys.upDown]">{{ words.setUp.move }}</KeyHint>
      <KeyHint :keys="[words.keys.leftRight]">{{ words.setUp.change }}</KeyHint>
      <ArcadeButton :cap="words.keys.escape" @click="navigation.home">{{
        words.menu.back
      }}</ArcadeButton>
      <ArcadeButton primary :cap="words.keys.enter" @click="start">{{
        words.setUp.start
      }}</ArcadeButton>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.set-up {
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr 2fr;
  gap: var(--space-l);
}
.form {
  display: grid;
  align-content: space-evenly;
  padding: 0 var(--space-l);
}
.names {
  display: flex;
  align-items: center;
  gap: var(--space-s);
}
h2 {
  flex: 0 0 8.5rem;
  font-size: 1.5rem;
}
input {
  flex: 1;
  width: 0;
  height: 3.3rem;
  padding: 0 var(--space-m);
  border: var(--line);
  border-radius: 0.9rem;
  background: var(--well);
  color: var(--white);
  font-size: 1.5rem;
}
input::placeholder {
  color: var(--mist);
}
@media (orientation: portrait) {
  .set-up {
    grid-template: 2fr 3fr / 1fr;
  }
}
</style>
