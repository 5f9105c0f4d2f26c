<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { ArcadeButton, t, TitledCard } from '../../ui'

const pasted = defineModel<string>({ required: true })
const emit = defineEmits<{ list: [list: Blob] }>()
const chooser = useFileDialog({ multiple: false, reset: true })

chooser.onChange((files) => {
  if (files?.[0]) emit('list', files[0])
})

function read() {
  emit('list', new Blob([pasted.value]))
}
</script>

<template>
  <TitledCard :title="t('classes.roster.title')">
    <div class="stack source">
      <textarea
        v-model="pasted"
        :aria-label="t('classes.roster.paste')"
        :placeholder="t('classes.roster.paste')"
        spellcheck="false"
        data-free-text
        data-scrolls
      />
      <p>{{ t('classes.roster.kinds') }}</p>
      <footer class="row">
        <ArcadeButton @click="chooser.open()">{{ t('classes.roster.file') }}</ArcadeButton>
        <ArcadeButton primary :disabled="!pasted.trim()" @click="read">{{
          t('classes.roster.read')
        }}</ArcadeButton>
      </footer>
    </div>
  </TitledCard>
</template>

<style scoped>
.source {
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  padding-block: 0.4rem;
}
textarea {
  padding: var(--space-m);
  border: 0.18rem dashed var(--ink);
  border-radius: var(--radius-l);
  background: var(--white);
  color: var(--ink);
  font: inherit;
  resize: none;
}
p,
textarea::placeholder {
  color: var(--slate);
}
p {
  font-size: var(--text-s);
  text-align: center;
}
footer {
  justify-content: center;
  gap: var(--space-m);
}
</style>
