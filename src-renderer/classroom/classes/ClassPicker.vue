<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { DropList, t } from '../../ui'
import { useClasses } from './store'

const store = useClasses()
const choices = computed(() => store.classes.map(({ id, name }) => ({ value: id, label: name })))

onMounted(store.refresh)
</script>

<template>
  <DropList
    v-if="choices.length > 0"
    v-model="store.classId"
    :label="t('classes.class')"
    :choices="choices"
  />
</template>
