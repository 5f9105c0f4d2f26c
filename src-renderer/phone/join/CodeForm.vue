<script setup lang="ts">
import { ref } from 'vue'
import { ArcadeButton, NoticeBanner, t } from '../../ui'

defineProps<{ problem?: string; busy: boolean }>()
defineEmits<{ join: [code: string] }>()
const code = ref('')
</script>

<template>
  <form @submit.prevent="$emit('join', code)">
    <h1 class="headline">{{ t('phone.title') }}</h1>
    <label class="sticker">
      {{ t('phone.askCode') }}
      <input
        v-model.trim="code"
        class="well"
        maxlength="16"
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
      />
    </label>
    <ArcadeButton primary type="submit" class="join" :disabled="busy || !code">{{
      t('phone.join')
    }}</ArcadeButton>
    <NoticeBanner v-if="problem" tone="bad" role="alert">{{ problem }}</NoticeBanner>
  </form>
</template>

<style scoped>
/* In pixels, since a phone's keyboard shrinks the screen, and every rem with it. */
form {
  display: grid;
  align-content: safe center;
  gap: 20px;
  width: min(100%, 440px);
  margin-inline: auto;
  padding: 20px;
  overflow-y: auto;
  font-size: 19px;
  text-align: center;
}
h1 {
  color: var(--yellow);
  font-size: 50px;
  rotate: -3deg;
}
label {
  display: grid;
  gap: 12px;
  padding: 16px;
  font-weight: 600;
}
input {
  width: 100%;
  padding: 12px 0;
  font: 400 38px var(--font-display);
  letter-spacing: 0.1em;
  text-align: center;
  text-transform: uppercase;
  user-select: text;
}
form .join {
  min-height: 68px;
  font-size: 32px;
}
</style>
