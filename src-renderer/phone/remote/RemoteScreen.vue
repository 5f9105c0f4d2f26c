<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import type { PlayCommand } from '../../../src-main/protocol/play'
import { startButtonCommands } from '../../../src-main/protocol/start-button'
import { refusalOf } from '../../app/link/refusals'
import { useArcade } from '../../app/stores/arcade'
import { useSecondsLeft } from '../../app/stores/seconds-left'
import { gameOf, GAMES } from '../../games'
import {
  ArcadeButton,
  AskFirst,
  listOf,
  NoticeBanner,
  SegmentDigits,
  t,
  type Sentence,
} from '../../ui'

const REFUSAL_SHOWN_MS = 4000

const arcade = useArcade()
const match = computed(() => arcade.view?.game)
const phase = computed(() => match.value?.phase)
const playing = computed(
  () =>
    match.value?.players.filter(
      (_, index) => match.value?.isAtOnce || index === match.value?.turn,
    ) ?? [],
)
const names = computed(() => listOf(playing.value.map(({ name }) => name)))
const colour = computed(() => gameOf(match.value?.id)?.colour)
const isLive = computed(() => phase.value === 'countdown' || phase.value === 'playing')
const isPaused = computed(() => phase.value === 'paused')

const leftMs = computed(() => match.value?.timeLeftMs ?? 0)
const running = useSecondsLeft(() => (phase.value === 'playing' ? leftMs.value : null))
const seconds = computed(() =>
  phase.value === 'playing' ? running.value : Math.ceil(leftMs.value / 1000),
)

const idleTitle = computed(() =>
  arcade.activity === 'race' || arcade.activity === 'lesson'
    ? t('phone.classOn')
    : t('phone.choose'),
)
const games = computed(() => GAMES.filter(({ id }) => arcade.view?.gamesOnOffer.includes(id)))
const refusal = refAutoReset<Sentence | null>(null, REFUSAL_SHOWN_MS)
/** Commands that would discard some play, and wait for a yes. */
const asked = shallowRef<{ about: 'restart' | 'replace'; commands: PlayCommand[] } | null>(null)
// Once the turn has ended, the question is no longer true.
watch([() => match.value?.matchId, () => phase.value === 'turn-over'], () => (asked.value = null))

async function send(commands: PlayCommand[]) {
  for (const command of commands) {
    const reply = await arcade.send(command)
    refusal.value = refusalOf(reply)
    // On a kiosk, going on from a result ends the match.
    if (refusal.value || !reply?.ok || !reply.view.game) return
  }
}

function start() {
  if (!arcade.view) return
  const commands = startButtonCommands(arcade.view, match.value?.id ?? games.value[0]?.id)
  // A solo player's finished turn is already in the records, and no rival's round depends on it.
  const isSoloResult = phase.value === 'turn-over' && match.value?.players.length === 1
  if (commands[0]?.type === 'restart' && !isSoloResult) asked.value = { about: 'restart', commands }
  else void send(commands)
}

function choose(game: string) {
  if (game === match.value?.id) return
  const commands: PlayCommand[] = [{ type: 'start', game }]
  const { round = 1, players = [] } = match.value ?? {}
  const hasBegun =
    round > 1 || players.some(({ played }) => played) || isLive.value || isPaused.value
  if (hasBegun) asked.value = { about: 'replace', commands }
  else void send(commands)
}
</script>

<template>
  <div class="remote" :style="{ '--accent': colour }">
    <nav :aria-label="t('phone.choose')">
      <button
        v-for="game in games"
        :key="game.id"
        class="sticker"
        :style="{ '--accent': game.colour }"
        :aria-pressed="game.id === match?.id"
        @click="choose(game.id)"
      >
        <component :is="game.Mascot" class="mascot" aria-hidden="true" />
        {{ t(`${game.words}.title`) }}
      </button>
    </nav>
    <section class="loose-stack well">
      <h1 class="one-line" aria-live="polite">
        {{ phase ? `${names} · ${t(`phone.phases.${phase}`)}` : idleTitle }}
      </h1>
      <p class="stack">
        <SegmentDigits data-testid="time-left" :value="seconds" />
        {{ match?.timeLeftMs === null ? t('phone.untimed') : t('phone.timeLeft') }}
      </p>
      <p class="stack">
        <b v-if="playing.length > 1" class="headline">{{
          playing.map(({ score }) => score).join('–')
        }}</b>
        <SegmentDigits v-else data-testid="score" :value="playing[0]?.score ?? 0" />
        {{ t('phone.score') }}
      </p>
    </section>
    <button
      class="headline dome"
      :class="{ reset: isLive || isPaused }"
      :disabled="arcade.view?.waitsForRest"
      @click="start"
    >
      {{ isLive || isPaused ? t('phone.reset') : t('phone.start') }}
    </button>
    <footer>
      <ArcadeButton
        :disabled="!isLive && !isPaused"
        @click="arcade.send({ type: isPaused ? 'resume' : 'pause' })"
        >{{ isPaused ? t('phone.resume') : t('phone.pause') }}</ArcadeButton
      >
      <ArcadeButton
        :disabled="!match || isLive || isPaused || arcade.view?.waitsForRest"
        @click="arcade.next"
        >{{ t('phone.next') }}</ArcadeButton
      >
    </footer>
    <NoticeBanner v-if="refusal" class="refusal" tone="warning" role="alert">{{
      refusal()
    }}</NoticeBanner>
    <AskFirst
      v-if="asked"
      :question="t(`phone.ask.${asked.about}`)"
      :about="t(`phone.loses.${asked.about}`)"
      @yes="send(asked.commands)"
      @close="asked = null"
    />
  </div>
</template>

<style scoped>
.remote {
  display: grid;
  grid-template: 'games' auto 'display' auto 'dome' minmax(0, 1fr) 'more' auto / minmax(0, 1fr);
  gap: var(--space-l);
  padding: var(--space-l) var(--space-l) 2rem;
}
nav,
footer {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--space-m);
}
nav button {
  display: grid;
  grid-template: 6.5rem auto / minmax(0, 1fr);
  gap: 0.4rem;
  padding: 0.7rem 0.2rem;
  font: 400 1.55rem var(--font-display);
}
nav [aria-pressed='true'] {
  background: var(--accent);
  box-shadow: 0 0 0 0.3rem var(--white);
}
.mascot {
  width: 100%;
  height: 100%;
}
section {
  grid-area: display;
  grid-template: max-content auto / 1fr 1fr;
  align-content: center;
  gap: 0.3rem;
  padding: var(--space-m);
  text-align: center;
}
h1 {
  grid-column: 1 / -1;
  font-size: 2.3rem;
}
p {
  justify-items: center;
  color: var(--mist);
  font-size: 1.9rem;
}
.segments {
  font-size: 7rem;
}
p b {
  font-size: 5rem;
  line-height: 7rem;
}
.dome {
  grid-area: dome;
  place-self: center;
  width: 24rem;
  height: 24rem;
  border: 0.5rem solid var(--ink);
  border-radius: 50%;
  background: radial-gradient(circle at 35% 25%, #fff9, transparent 45%) var(--green);
  box-shadow:
    inset 0 -1.2rem 0 #0003,
    0 0.9rem 0 var(--ink);
  font-size: 6.4rem;
}
.dome.reset {
  background-color: var(--red);
}
.dome:disabled {
  opacity: 0.5;
}
.dome:enabled:active {
  box-shadow: none;
  translate: 0 0.8rem;
}
.refusal {
  position: fixed;
  inset: var(--space-m) var(--space-l) auto;
  font-size: 2rem;
}
.remote > footer .arcade-button {
  min-height: 6rem;
  font-size: 2.5rem;
}
@media (orientation: landscape) {
  .remote {
    grid-template: 'games dome' auto 'display dome' minmax(0, 1fr) 'more dome' auto / 3fr 2fr;
  }
}
</style>
