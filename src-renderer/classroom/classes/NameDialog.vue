<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { Command } from '../../../src-main/protocol/commands'
import { askOrThrow, explain } from '../../app/link/refusals'
import { ArcadeButton, ModalCard, NoticeBanner, t, type Sentence } from '../../ui'
import NameField from './NameField.vue'
import { useClasses } from './store'

const props = defineProps<{
  title: string
  name?: string
  save: (name: string) => Command
  /** Adds an Erase button, which asks about `what` before it sends the command. */
  erase?: { what: string; command: Command }
}>()
const emit = defineEmits<{ close: []; added: [id: number] }>()
const store = useClasses()
const draft = ref(props.name ?? '')
const isErasing = ref(false)
const isBusy = ref(false)
const problem = shallowRef<Sentence>()

async function apply(command: Command) {
  if (isBusy.value) return
  isBusy.value = true
  try {
    const added = await askOrThrow(command)
    await store.refresh()
    if (added && 'id' in added) emit('added', added.id)
    emit('close')
  } catch (error) {
    problem.value = explain(error)
    isBusy.value = false
  }
}

function submit() {
  if (draft.value.trim()) void apply(props.save(draft.value))
}
</script>

<template>
  <ModalCard v-if="erase && isErasing" :title="t('classes.eraseTitle')" @dismiss="emit('close')">
    <p class="warning">{{ t('classes.eraseWarning', { name: erase.what }) }}</p>
    <NoticeBanner v-if="problem" tone="bad" role="alert">{{ problem() }}</NoticeBanner>
    <template #actions>
      <ArcadeButton @click="emit('close')">{{ t('classes.cancel') }}</ArcadeButton>
      <ArcadeButton class="danger" :disabled="isBusy" @click="apply(erase.command)">{{
        t('classes.erase')
      }}</ArcadeButton>
    </template>
  </ModalCard>
  <ModalCard v-else :title="title" @dismiss="emit('close')">
    <NameField v-model="draft" :label="t('classes.name')" @keydown.enter.prevent="submit" />
    <slot />
    <NoticeBanner v-if="problem" tone="bad" role="alert">{{ problem() }}</NoticeBanner>
    <template #actions>
      <ArcadeButton v-if="erase" @click="isErasing = true">{{
        t('classes.askErase')
      }}</ArcadeButton>
      <ArcadeButton @click="emit('close')">{{ t('classes.cancel') }}</ArcadeButton>
      <ArcadeButton primary :disabled="!draft.trim()" @click="submit">{{
        t('classes.save')
      }}</ArcadeButton>
    </template>
  </ModalCard>
</template>

<style scoped>
.warning {
  overflow-wrap: anywhere;
}
.danger {
  background: var(--bad);
}
</style>
