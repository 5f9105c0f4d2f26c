<script setup lang="ts">
defineProps<{ stats: { label: string; value: string | number }[] }>()
</script>

<template>
  <dl>
    <div v-for="{ label, value } in stats" :key="label">
      <dt>{{ label }}</dt>
      <dd>{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  align-content: center;
  font-size: 1.5rem;
}
div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-m);
  padding: 0.2rem 0;
}
div + div {
  border-top: 0.15rem dotted var(--paper-shade);
}
dd {
  font: 400 var(--text-l) / 1.1 var(--font-display);
  white-space: nowrap;
}
</style>
