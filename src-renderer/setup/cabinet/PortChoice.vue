<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue'
import type { PortList } from '../../../src-main/protocol/cabinet'
import { problemText } from '../../../src-main/protocol/refusals'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, ChipButton, t, TitledCard } from '../../ui'

const { chosen } = defineProps<{ chosen: string }>()
const arcade = useArcade()
const list = shallowRef<PortList>({ ports: [], problem: null })

const choices = computed(() => {
  const all = [
    ...(['auto', 'emulated', 'none'] as const).map((board) => ({
      board,
      name: t(`cabinet.board.choices.${board}.name`),
      note: t(`cabinet.board.choices.${board}.note`),
    })),
    ...list.value.ports.map(({ path, kind }) => port(path, kind)),
  ]
  return all.some(({ board }) => board === chosen) ? all : [...all, port(chosen, null)]
})

function port(path: string, kind: PortList['ports'][number]['kind']) {
  return { board: path, name: path, note: t(`cabinet.board.kinds.${kind ?? 'other'}`) }
}

async function look() {
  list.value = (await arcade.ask({ type: 'cabinet-ports' })) ?? list.value
}

onMounted(look)
</script>

<template>
  <TitledCard :title="t('cabinet.board.ports')">
    <div class="port-choice">
      <div class="stack ports">
        <ChipButton
          v-for="{ board, name, note } in choices"
          :key="board"
          :chosen="board === chosen"
          :note="note"
          @click="arcade.send({ type: 'cabinet-board', board })"
          >{{ name }}</ChipButton
        >
      </div>
      <p v-if="list.problem">{{ problemText(list.problem, t) }}</p>
      <ArcadeButton small @click="look">{{ t('cabinet.board.lookAgain') }}</ArcadeButton>
    </div>
  </TitledCard>
</template>

<style scoped>
.port-choice {
  display: flex;
  flex-direction: column;
  gap: var(--space-s);
  padding-bottom: var(--space-s);
}
.ports {
  flex: 1;
  grid-template-columns: 1fr 1fr;
  grid-auto-rows: 4.2rem;
  padding: 0.4rem;
  overflow-y: auto;
}
p {
  color: var(--slate);
  font-size: var(--text-s);
}
.arcade-button {
  align-self: center;
}
</style>
