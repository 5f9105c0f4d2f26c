<script setup lang="ts">
import type { Part } from '../../../src-main/protocol/parts'
import { t } from '../../ui'

defineProps<{ parts: Part[]; wired: Part[] }>()
</script>

<template>
  <div class="part">
    <slot />
    <p>
      <span v-for="part in parts" :key="part" :class="{ wired: wired.includes(part) }">
        {{ t(`panel.parts.${part}`) }}
        <template v-if="wired.includes(part)">{{ t('panel.wired') }}</template>
      </span>
    </p>
  </div>
</template>

<style scoped>
.part {
  display: grid;
  flex: none;
  grid-template-rows: minmax(3.4rem, auto) min-content;
  gap: 0.15rem;
  place-items: center;
}
p {
  display: flex;
  gap: 0.2rem;
  color: var(--slate);
  font: 600 0.72rem / 0.85rem var(--font-text);
}
span {
  padding: 0 0.4em;
  border-radius: 1em;
  background: var(--paper);
}
.wired {
  background: var(--good);
  color: var(--ink);
}
@media (width < 900px), (height < 560px) {
  p {
    display: none;
  }
}
</style>
