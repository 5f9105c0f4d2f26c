<script setup lang="ts">
import type { ScoreEntry } from '../../../src-main/protocol/scores'
import { t } from '../../ui'

defineProps<{ entries: ScoreEntry[]; ranked?: boolean; removable?: boolean; marked?: string[] }>()
defineEmits<{ remove: [entry: ScoreEntry] }>()
</script>

<template>
  <ol
    class="well"
    :class="{ ranked, removable }"
    data-scrolls
    tabindex="0"
    :aria-label="t('scores.title')"
  >
    <li
      v-for="({ entry, player, score, finishedAt }, index) in entries"
      :key="entry"
      class="row"
      :aria-current="marked?.includes(entry)"
    >
      <span v-if="ranked" class="place">{{ index + 1 }}</span>
      <span class="one-line name">{{ player }}</span>
      <small>{{
        new Date(finishedAt).toLocaleDateString(t('locale'), { day: 'numeric', month: 'short' })
      }}</small>
      <strong>{{ score }}</strong>
      <button
        v-if="removable"
        type="button"
        :aria-label="t('scores.remove', { player, score })"
        @click="$emit('remove', { entry, player, score, finishedAt })"
      >
        <svg class="inked" viewBox="0 0 20 20" aria-hidden="true">
          <path d="m5 5 10 10m0-10L5 15" />
        </svg>
      </button>
    </li>
  </ol>
</template>

<style scoped>
.removable {
  grid-auto-rows: minmax(max(2rem, var(--finger) + 4px), 10%);
}
ol {
  display: grid;
  grid-auto-rows: minmax(2rem, 10%);
  padding: 0.4rem var(--space-m);
  overflow-y: auto;
}
li {
  gap: var(--space-m);
  font: 400 1.4rem var(--font-display);
}
li + li {
  border-top: 0.1rem dotted var(--slate);
}
.place {
  flex: 0 0 1.8rem;
  border-radius: 50%;
  font-size: 1.2rem;
  line-height: 1.8rem;
  text-align: center;
}
.ranked li:nth-child(-n + 3) .place {
  background: var(--orange);
  color: var(--ink);
}
.ranked li:nth-child(1) .place {
  background: var(--yellow);
}
.ranked li:nth-child(2) .place {
  background: var(--mist);
}
.name {
  flex: 1;
}
small {
  flex: none;
  color: var(--mist);
  font: 500 var(--text-s) var(--font-text);
}
strong {
  flex: 0 0 3rem;
  color: var(--accent);
  font-weight: 400;
  text-align: right;
}
button {
  flex: 0 0 1.8rem;
  border-radius: 50%;
  background: var(--bad);
}
li[aria-current='true'] {
  background: var(--yellow);
  color: var(--ink);
  outline: 0.2rem solid var(--white);
}
li[aria-current='true'] > * {
  color: var(--ink);
}
</style>
