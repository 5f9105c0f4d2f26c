<script setup lang="ts">
import { ref } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, t } from '../../ui'
import JoinCard from './JoinCard.vue'
import PhonesOff from './PhonesOff.vue'

const arcade = useArcade()
const revealed = ref(false)
</script>

<template>
  <PhonesOff v-if="!arcade.view?.phones?.on" />
  <div v-else class="footed remote-tab">
    <JoinCard v-if="revealed" code-of="remote" />
    <p v-else class="middle well">{{ t('phones.remoteWarning') }}</p>
    <footer class="cluster">
      <span>{{ t('phones.joined', { count: arcade.view.phones.joined.remote }) }}</span>
      <ArcadeButton primary @click="revealed = !revealed">{{
        revealed ? t('phones.hide') : t('phones.reveal')
      }}</ArcadeButton>
      <ArcadeButton small @click="arcade.send({ type: 'phones-renew', role: 'remote' })">{{
        t('phones.renewRemote')
      }}</ArcadeButton>
    </footer>
  </div>
</template>

<style scoped>
.remote-tab {
  gap: var(--space-m);
}
p {
  padding-inline: 15%;
  font-size: var(--text-l);
  text-align: center;
}
footer {
  align-items: center;
}
</style>
