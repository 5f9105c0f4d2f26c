<script setup lang="ts">
import type { BoutView } from '../../../../src-main/protocol/lesson'
import { useArcade } from '../../../app/stores/arcade'
import PlayerAvatar from '../../../play/match/PlayerAvatar.vue'
import { ArcadeButton, t, TitledCard } from '../../../ui'

defineProps<{ bout: BoutView }>()
const arcade = useArcade()
const move = (pupilId: number, action: 'postpone' | 'skip') =>
  arcade.send({ type: 'lesson-pupil', pupilId, action })
</script>

<template>
  <TitledCard
    :title="t('lesson.upNow')"
    :badge="bout.toBeat ? t('lesson.scoreToBeat', { score: bout.toBeat.score }) : undefined"
  >
    <div class="seats">
      <div v-for="(seat, player) in bout.seats" :key="player" class="seat">
        <template v-if="seat.team">
          <h3>{{ seat.team }}</h3>
          <ol data-scrolls>
            <li v-for="({ id, name }, place) in seat.pupils" :key="place" class="row">
              <span class="one-line">{{ name }}</span>
              <ArcadeButton
                small
                :aria-label="t('lesson.skipFor', { name })"
                @click="move(id, 'skip')"
                >{{ t('lesson.skip') }}</ArcadeButton
              >
            </li>
          </ol>
        </template>
        <template v-for="{ id, name } in seat.pupils" v-else :key="id">
          <PlayerAvatar class="avatar" :player="player" />
          <h3 class="one-line name">{{ name }}</h3>
          <div class="moves">
            <ArcadeButton
              small
              :aria-label="t('lesson.laterFor', { name })"
              @click="move(id, 'postpone')"
              >{{ t('lesson.later') }}</ArcadeButton
            >
            <ArcadeButton
              small
              :aria-label="t('lesson.skipFor', { name })"
              @click="move(id, 'skip')"
              >{{ t('lesson.skip') }}</ArcadeButton
            >
          </div>
        </template>
      </div>
    </div>
  </TitledCard>
</template>

<style scoped>
.seats {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  gap: var(--space-l);
}
.seat {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  text-align: center;
}
.avatar {
  flex: 1;
  min-height: 0;
}
.name {
  flex: none;
  font-size: 2.3rem;
  line-height: 1.25;
}
.moves {
  display: flex;
  justify-content: center;
  gap: var(--space-s);
  padding-bottom: 0.4rem;
}
ol {
  display: grid;
  flex: 1;
  align-content: space-evenly;
  padding-bottom: 0.4rem;
  overflow-y: auto;
}
li {
  justify-content: space-between;
  font-size: 1.5rem;
}
li button {
  flex: none;
  min-height: max(2.1rem, var(--finger));
}
</style>
