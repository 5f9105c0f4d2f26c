<script setup lang="ts">
import { INITIALS_LENGTH } from '../../../src-main/protocol/kiosk'
import { NoticeBanner, t } from '../../ui'

defineProps<{ letters: string; rude: boolean }>()
</script>

<template>
  <div class="middle initials">
    <p class="letters" data-testid="initials" aria-live="polite">
      <span
        v-for="place in INITIALS_LENGTH"
        :key="place"
        class="sticker"
        :class="{ turning: place === letters.length }"
        >{{ letters[place - 1] }}</span
      >
    </p>
    <NoticeBanner :tone="rude ? 'bad' : undefined" role="status">{{
      rude ? t('kiosk.rude') : t('kiosk.initials')
    }}</NoticeBanner>
  </div>
</template>

<style scoped>
.initials {
  gap: var(--space-l);
}
.letters {
  display: flex;
  gap: var(--space-l);
  justify-content: center;
}
.letters span {
  display: grid;
  place-items: center;
  width: 10rem;
  height: 12rem;
  font: 9rem / 1 var(--font-display);
}
.letters .turning {
  background: var(--yellow);
  rotate: -3deg;
  scale: 1.08;
}
</style>
