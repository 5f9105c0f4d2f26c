<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ClassPupil, ClassSummary } from '../../../src-main/protocol/classes'
import { DropList, t } from '../../ui'
import ReportView from './ReportView.vue'

const { pupils } = defineProps<{ group: ClassSummary; pupils: ClassPupil[] }>()

const choices = computed(() =>
  pupils
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true })),
)
const chosenId = ref<number>()
const shown = computed(
  () => choices.value.find(({ value }) => value === chosenId.value) ?? choices.value[0],
)
</script>

<template>
  <ReportView
    v-if="shown"
    :subject="{ classId: group.id, pupilId: shown.value }"
    :title="t('reports.pupilOf', { pupil: shown.label, group: group.name })"
  >
    <DropList
      :model-value="shown.value"
      :label="t('reports.pupil')"
      :choices="choices"
      @update:model-value="chosenId = $event"
    />
  </ReportView>
</template>
