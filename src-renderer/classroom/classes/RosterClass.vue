<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { RosterPreview } from '../../../src-main/protocol/classes'
import { DropList, listOf, t } from '../../ui'
import NameField from './NameField.vue'
import { useClasses } from './store'

/** The class that a list is imported into. Undefined leaves it to the list. */
const className = defineModel<string>()
const { preview } = defineProps<{ preview: RosterPreview | null }>()
const store = useClasses()
const picked = ref<number | 'other'>(store.classId ?? 'other')
const typed = ref('')

const listed = computed(() => preview?.listedClasses ?? [])
const choices = computed(() => [
  ...store.classes.map(({ id, name }) => ({ value: id, label: name })),
  {
    value: 'other' as const,
    label: listed.value.length > 1 ? t('classes.roster.asListed') : t('classes.roster.newClass'),
  },
])
const chosenByList = computed(() =>
  listOf([...new Set(preview?.pupils.map((pupil) => pupil.className))], 'unit'),
)
const existing = computed(() =>
  picked.value === 'other'
    ? store.classes.find(({ name }) => name.toLowerCase() === chosenByList.value.toLowerCase())
    : undefined,
)

watch([picked, typed], () => {
  className.value =
    store.classes.find(({ id }) => id === picked.value)?.name ?? (typed.value.trim() || undefined)
})
// A whole school's list is not meant for the one class that happens to be open.
watch(
  () => listed.value.length > 1,
  () => (picked.value = 'other'),
  { once: true },
)
</script>

<template>
  <h3>{{ t('classes.roster.into') }}</h3>
  <DropList
    v-if="store.classes.length > 0"
    v-model="picked"
    :label="t('classes.roster.into')"
    :choices="choices"
  />
  <NameField
    v-if="picked === 'other'"
    v-model="typed"
    :label="t('classes.roster.className')"
    :placeholder="chosenByList"
  />
  <p v-if="existing">{{ t('classes.roster.addsTo', { name: existing.name }) }}</p>
  <p v-else-if="picked !== 'other' && listed.length === 1 && listed[0] !== className">
    {{ t('classes.roster.listSays', { name: listed[0] ?? '' }) }}
  </p>
</template>

<style scoped>
h3 {
  font-size: var(--text-m);
}
p {
  font-size: 1rem;
}
</style>
