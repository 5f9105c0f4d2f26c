<script setup lang="ts">
import { computed } from 'vue'

const { value, places = 2 } = defineProps<{ value: number | null; places?: number }>()
const unlit = computed(() => '8'.repeat(Math.max(places, String(value ?? '').length)))
</script>

<template>
  <span class="segments" :data-unlit="unlit"
    ><span>{{ value ?? '-'.repeat(places) }}</span></span
  >
</template>

<style scoped>
.segments {
  display: inline-grid;
  flex: none;
  color: var(--accent);
  font-family: var(--font-segments);
  font-weight: 400;
  line-height: 1;
  text-align: right;
}
.segments::before {
  content: attr(data-unlit) / '';
  opacity: 0.12;
}
.segments::before,
.segments > span {
  grid-area: 1 / 1;
}
</style>
