<script setup lang="ts">
import { t } from '../words'
import DomeButton from './DomeButton.vue'
import TitledCard from './TitledCard.vue'

defineProps<{ steps: string[] }>()
</script>

<template>
  <TitledCard :title="t('menu.howTo')">
    <div class="how-to">
      <ol>
        <li v-for="(step, index) in steps" :key="step" class="row">
          <DomeButton aria-hidden="true">{{ index + 1 }}</DomeButton>
          {{ step }}
        </li>
      </ol>
      <div class="keys"><slot /></div>
    </div>
  </TitledCard>
</template>

<style scoped>
.how-to {
  container-type: size;
  display: grid;
  grid-template-rows: 1fr auto;
}
ol {
  display: grid;
  align-content: space-evenly;
}
li {
  gap: 0.8rem;
}
.keys {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-s) var(--space-m);
  padding-top: var(--space-s);
  border-top: 0.15rem dotted var(--paper-shade);
}
@container (min-height: 18rem) or ((min-height: 14rem) and (min-width: 30rem)) {
  li {
    font-size: 1.6rem;
  }
}
</style>
