<script setup lang="ts">
import { shallowRef } from 'vue'
import type { ScoreEntry } from '../../../src-main/protocol/scores'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, AskFirst, ScreenFrame, t } from '../../ui'
import ScoreList from './ScoreList.vue'

/** `about` says which table the entries are on. */
defineProps<{ about: string; entries: ScoreEntry[] }>()
defineEmits<{ done: [] }>()
const arcade = useArcade()
const asked = shallowRef<ScoreEntry | null>(null)
</script>

<template>
  <ScreenFrame :title="t('scores.edit')">
    <div class="headed">
      <p class="about">{{ about }}</p>
      <ScoreList
        v-if="entries.length > 0"
        :entries="entries"
        ranked
        removable
        @remove="asked = $event"
      />
      <p v-else class="well centred">{{ t('scores.empty') }}</p>
    </div>
    <template #actions>
      <ArcadeButton primary shortcut="escape" @click="$emit('done')">{{
        t('scores.done')
      }}</ArcadeButton>
      <AskFirst
        v-if="asked"
        :question="t('scores.removeAsk', { player: asked.player, score: asked.score })"
        :about="t('scores.removeLoses')"
        @yes="arcade.send({ type: 'score-remove', entry: asked.entry })"
        @close="asked = null"
      />
    </template>
  </ScreenFrame>
</template>

<style scoped>
.about {
  padding-bottom: var(--space-s);
  text-align: center;
}
</style>
