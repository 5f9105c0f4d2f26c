<script setup lang="ts">
import { ref } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, ModalCard, readStroke, t, TrophyArt } from '../../ui'

const emit = defineEmits<{ done: [] }>()
const arcade = useArcade()
const asking = ref(false)

function reset() {
  asking.value = false
  void arcade.send({ type: 'reset' })
  emit('done')
}

/** R asks and Y confirms, so that pressing R twice cannot wipe the scores. */
function onKey(event: KeyboardEvent) {
  if (readStroke(event) === 'y') reset()
}
</script>

<template>
  <ArcadeButton data-leads-on shortcut="r" @click="asking = true">{{
    t('match.reset')
  }}</ArcadeButton>
  <ModalCard v-if="asking" :title="t('match.resetAsk')" @dismiss="asking = false" @keydown="onKey">
    <p class="loose-stack loss"><TrophyArt />{{ t('match.resetLoses') }}</p>
    <template #actions>
      <ArcadeButton primary data-leads-on :cap="t('keys.escape')" @click="asking = false">{{
        t('match.resetNo')
      }}</ArcadeButton>
      <ArcadeButton data-leads-on cap="Y" @click="reset">{{ t('match.resetYes') }}</ArcadeButton>
    </template>
  </ModalCard>
</template>

<style scoped>
.loss {
  justify-items: center;
  font-size: 1.5rem;
  text-align: center;
}
svg {
  height: 7rem;
}
</style>
