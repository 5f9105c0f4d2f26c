<script setup lang="ts">
import { computed, nextTick, onMounted, reactive, ref, useTemplateRef } from 'vue'
import { BEST_OF, MAX_NAME_LENGTH } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { useNavigation } from '../../app/stores/navigation'
import type { GameScreens } from '../../games/game-screens'
import { ArcadeButton, ChoiceRow, KeyHint, ScreenFrame, t, useKeys } from '../../ui'
import GameOptions from './GameOptions.vue'
import PlayerCount from './PlayerCount.vue'
import { useSetUp } from './store'

const { game } = defineProps<{ game: GameScreens }>()
const arcade = useArcade()
const navigation = useNavigation()
const memory = useSetUp()
const classic = reactive(memory.recall(game))
const together = game.atOnce && reactive(memory.recall(game.atOnce))
const atOnce = computed(() => (classic.isAtOnce ? game.atOnce : undefined))
const shown = computed(() => atOnce.value ?? game)
const setUp = computed(() => (atOnce.value && together) ?? classic)
const form = useTemplateRef<HTMLElement>('form')
const optionsOpen = ref(false)

const isWatched = computed(() => game.playsItself?.(classic.options))

const lengths = computed(() => [
  { value: 0, label: t('setUp.noLimit') },
  ...BEST_OF.map((value) => ({ value, label: String(value) })),
])

function start() {
  const { playerCount, options } = setUp.value
  memory.remember(game, classic)
  memory.remember(shown.value, setUp.value)
  const named = Array.from({ length: playerCount }, (_, index) => memory.names[index] ?? '')
  const players = isWatched.value ? [''] : named
  const bestOf = (players.length > 1 && setUp.value.bestOf) || undefined
  const mode = atOnce.value && { mode: atOnce.value.mode }
  void arcade.send({
    type: 'start',
    game: game.id,
    players,
    options: { ...options, ...mode },
    bestOf,
  })
}

const fields = () => [...(form.value?.querySelectorAll<HTMLElement>(':checked, [type=text]') ?? [])]

/** Moving on past the last field opens the options. */
async function moveFocus(by: number) {
  const at = fields().findIndex((field) => field === document.activeElement)
  if (at + by === fields().length && !optionsOpen.value) {
    optionsOpen.value = true
    await nextTick()
  }
  fields()
    .at((at + by) % fields().length)
    ?.focus()
}

onMounted(() => moveFocus(1))
useKeys({ up: () => moveFocus(-1), down: () => moveFocus(1) })
</script>

<template>
  <ScreenFrame :title="t(`${shown.words}.title`)" :style="{ '--accent': game.colour }">
    <div ref="form" class="abreast">
      <component :is="game.HowTo" v-if="isWatched" :options="setUp.options" />
      <div v-else class="footed sticker players">
        <PlayerCount
          v-model:count="classic.playerCount"
          v-model:is-at-once="classic.isAtOnce"
          :offers-at-once="!!game.atOnce"
        />
        <div class="names">
          <label v-for="player in setUp.playerCount" :key="player"
            ><input
              v-model="memory.names[player - 1]"
              type="text"
              data-free-text
              autocomplete="off"
              spellcheck="false"
              :maxlength="MAX_NAME_LENGTH"
              :aria-label="t('setUp.nameOf', { player })"
              :placeholder="t('names.player', { number: player })" /><svg
              class="inked"
              viewBox="0 0 24 24"
              aria-hidden="true"
            >
              <path
                d="M2 22l2-7L17 2l5 5L9 20zm2-7 5 5m5-15 5 5"
                fill="var(--yellow)"
                stroke-width="1.5"
              /></svg
          ></label>
        </div>
        <ChoiceRow
          v-if="setUp.playerCount > 1"
          v-model="setUp.bestOf"
          class="best-of"
          :label="t('setUp.bestOf')"
          :choices="lengths"
        />
      </div>
      <GameOptions v-model="setUp.options" v-model:open="optionsOpen" :game="shown" />
    </div>
    <template #actions>
      <KeyHint :keys="[t('keys.upDown')]">{{ t('setUp.move') }}</KeyHint>
      <KeyHint :keys="[t('keys.leftRight')]">{{ t('setUp.change') }}</KeyHint>
      <ArcadeButton shortcut="escape" @click="navigation.home">{{ t('menu.back') }}</ArcadeButton>
      <ArcadeButton primary shortcut="enter" @click="start">{{ t('setUp.start') }}</ArcadeButton>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.players {
  gap: 1.2rem;
  padding: 1.2rem;
}
.best-of :deep(.choice:first-of-type) {
  flex-grow: 2;
}
.names {
  display: flex;
  gap: var(--space-m);
}
.names label {
  position: relative;
  flex: 1;
}
label svg {
  position: absolute;
  top: 0.85rem;
  right: 0.7rem;
  width: 1.6rem;
}
input {
  width: 100%;
  height: 3.3rem;
  padding: 0 2.4rem 0 var(--space-m);
  border: var(--line);
  border-radius: 0.9rem;
  background: var(--well);
  color: var(--white);
  font-size: 1.5rem;
  text-align: center;
  text-overflow: ellipsis;
}
input::placeholder {
  color: var(--mist);
}
</style>
