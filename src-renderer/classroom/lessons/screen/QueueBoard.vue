<script setup lang="ts">
import { computed } from 'vue'
import type { LessonView } from '../../../../src-main/protocol/lesson'
import PlayerAvatar from '../../../play/match/PlayerAvatar.vue'
import { ScreenFrame, t, TitledCard } from '../../../ui'
import BoutCard from './BoutCard.vue'
import HighlightCards from './HighlightCards.vue'
import LessonButtons from './LessonButtons.vue'
import SkippedPupils from './SkippedPupils.vue'
import { whoPlaysIn } from './who-plays'

const { lesson } = defineProps<{ lesson: LessonView }>()
const up = computed(() => lesson.queue[0])
/** The next two bouts, or only one in a relay, whose ten names fill the card. */
const coming = computed(() => lesson.queue.slice(1, up.value?.seats[0]?.team ? 2 : 3))
</script>

<template>
  <ScreenFrame
    :title="
      up
        ? t(`lesson.formats.${lesson.format}.title`)
        : t('lesson.allDone', { skipped: lesson.skipped.length })
    "
  >
    <div v-if="up" class="abreast queue">
      <BoutCard :bout="up" />
      <div class="side">
        <TitledCard plain :title="t('lesson.upNext')">
          <ol data-scrolls tabindex="0">
            <li v-for="(bout, place) in coming" :key="place">{{ whoPlaysIn(bout) }}</li>
            <li v-if="coming.length === 0">{{ t('lesson.lastBout') }}</li>
          </ol>
        </TitledCard>
        <HighlightCards :highlights="lesson.highlights" />
      </div>
    </div>
    <div v-else class="abreast">
      <div class="sticker cheer">
        <PlayerAvatar v-for="player in [0, 1]" :key="player" :player="player" cheering />
      </div>
      <HighlightCards :highlights="lesson.highlights" />
    </div>
    <template #actions>
      <SkippedPupils :pupils="lesson.skipped" />
      <LessonButtons
        :teacher="up ? t('lesson.teacher') : t('lesson.anotherFormat')"
        :step="up ? t('lesson.play') : null"
      />
    </template>
  </ScreenFrame>
</template>

<style scoped>
@media (orientation: landscape) {
  .queue {
    grid-template-columns: 3fr 2fr;
  }
}
.side {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  gap: 0.7rem;
}
ol {
  display: grid;
  align-content: space-evenly;
  overflow: auto;
  font-size: 1.3rem;
  overflow-wrap: anywhere;
}
.cheer {
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr 1fr;
  padding: var(--space-l);
}
.cheer svg {
  width: 100%;
  height: 100%;
}
</style>
