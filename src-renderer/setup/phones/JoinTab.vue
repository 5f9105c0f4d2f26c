<script setup lang="ts">
import { computed } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, ConfirmButton, t, TitledCard } from '../../ui'
import JoinCard from './JoinCard.vue'
import PhonesOff from './PhonesOff.vue'

const CAUSES = ['network', 'firewall', 'isolation'] as const

const arcade = useArcade()
const phones = computed(() => arcade.view?.phones)
const joined = computed(() => (phones.value?.joined.pad ?? 0) + (phones.value?.joined.remote ?? 0))
</script>

<template>
  <div v-if="phones?.on" class="abreast">
    <JoinCard />
    <div class="fill side">
      <TitledCard :title="t('phones.network')" :badge="t('phones.joined', { count: joined })">
        <div class="adapters">
          <button
            v-for="{ name, address, kind } in phones.adapters"
            :key="address"
            :aria-pressed="address === phones.adapter"
            @click="arcade.send({ type: 'phones-adapter', address })"
          >
            <b>{{ t(`phones.kinds.${kind}`) }}</b>
            <span class="one-line">{{ name }}</span>
            {{ address }}
          </button>
        </div>
      </TitledCard>
      <section v-if="joined === 0" class="well">
        <h2>{{ t('phones.nobody') }}</h2>
        <p v-for="cause in CAUSES" :key="cause">{{ t(`phones.advice.${cause}`) }}</p>
      </section>
      <footer>
        <ArcadeButton small @click="arcade.send({ type: 'phones-renew', role: 'pad' })">{{
          t('phones.renew')
        }}</ArcadeButton>
        <ConfirmButton
          small
          :question="t('phones.turnOffAsk')"
          :about="t('phones.signsOut', { count: joined })"
          :nothing-to-lose="joined === 0"
          @confirm="arcade.send({ type: 'phones-switch', on: false })"
          >{{ t('phones.turnOff') }}</ConfirmButton
        >
      </footer>
    </div>
  </div>
  <PhonesOff v-else />
</template>

<style scoped>
.side {
  gap: 0.8rem;
}
.adapters {
  display: grid;
  grid-auto-rows: max-content;
  gap: 0.3rem;
  overflow-y: auto;
}
.adapters button {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: var(--space-m);
  padding: 0.45rem 0.8rem;
  border: var(--line-thin);
  border-radius: 0.9rem;
  background: var(--white);
  font-size: 1.1rem;
  text-align: left;
}
.adapters [aria-pressed='true'] {
  border: var(--line);
  background: var(--accent);
}
.well {
  display: grid;
  gap: 0.3rem;
  padding: 0.7rem var(--space-m);
  font-size: 1.05rem;
}
h2 {
  color: var(--yellow);
  font-size: 1.4rem;
}
footer {
  display: flex;
  justify-content: center;
  gap: var(--space-m);
}
</style>
