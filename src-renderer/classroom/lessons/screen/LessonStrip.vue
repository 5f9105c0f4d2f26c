<script setup lang="ts">
import { computed } from 'vue'
import type { LessonView } from '../../../../src-main/protocol/lesson'
import { t } from '../../../ui'
import LessonProgress from './LessonProgress.vue'
import { whoPlaysIn } from './who-plays'

const { lesson } = defineProps<{ lesson: LessonView }>()
const toBeat = computed(() => lesson.queue[0]?.toBeat)
const next = computed(() => lesson.queue[1])
</script>

<template>
  <aside class="row strip" :aria-label="t('lesson.queue')">
    <LessonProgress class="progress" :lesson="lesson" />
    <p v-if="toBeat" class="one-line tag">
      {{
        toBeat.name
          ? t('lesson.toBeat', { name: toBeat.name, score: toBeat.score })
          : t('lesson.classToBeat', { score: toBeat.score })
      }}
    </p>
    <p v-if="lesson.highlights.teams" class="tag totals">
      {{ lesson.highlights.teams.map(({ score }) => score).join(' – ') }}
    </p>
    <p class="next" :class="{ crowd: next?.seats[0]?.team }">
      <template v-if="next">{{ t('lesson.upNextCall', { call: whoPlaysIn(next) }) }}</template>
      <template v-else>{{ t('lesson.lastBout') }}</template>
    </p>
  </aside>
</template>

<style scoped>
.strip {
  gap: var(--space-m);
  padding-top: 0.7rem;
  font-weight: 600;
}
.progress {
  flex: 0 0 12rem;
}
.tag {
  padding: 0 0.6em;
  border-radius: 1em;
  background: var(--yellow);
  color: var(--ink);
}
.totals {
  flex: none;
}
.next {
  flex: 1 1 40%;
  font-size: 1.4rem;
  text-align: right;
  overflow-wrap: anywhere;
}
.crowd {
  font-size: 1.1rem;
  line-height: 1.1;
}
</style>
