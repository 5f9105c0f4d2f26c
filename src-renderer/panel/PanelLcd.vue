<script setup lang="ts">
import { LCD_COLUMNS, type LcdText } from '../../src-main/protocol/parts'

defineProps<{ lines: LcdText }>()
</script>

<template>
  <div class="lcd" data-testid="lcd" role="img" :aria-label="lines.join('\n')">
    <template v-for="(line, row) in lines" :key="row">
      <span v-for="column in LCD_COLUMNS" :key="column">{{ line[column - 1] ?? ' ' }}</span>
    </template>
  </div>
</template>

<style scoped>
.lcd {
  display: grid;
  grid-template: repeat(2, 1.35rem) / repeat(16, 0.8rem);
  gap: 0.07rem;
  padding: 0.12rem 0.25rem;
  border: var(--line);
  border-radius: var(--radius-s);
  background: var(--lcd-glass);
  color: var(--lcd-dots);
  font: 700 1.15rem / 1.35rem monospace;
  text-align: center;
}
span {
  background: #0000000f;
}
</style>
