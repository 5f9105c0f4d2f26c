<script setup lang="ts">
import { computed } from 'vue'
import {
  COLUMN_ROLES,
  type ColumnRole,
  type RosterChoices,
  type RosterColumn,
} from '../../../src-main/protocol/classes'
import { DropList, t } from '../../ui'

const { columns } = defineProps<{ columns: RosterColumn[] }>()
const chosen = defineModel<RosterChoices['columns']>()
const roles = computed(() => [
  { value: null, label: t('classes.roster.unused') },
  ...COLUMN_ROLES.map((value) => ({ value, label: t(`classes.roster.roles.${value}`) })),
])

/** The preview lags behind, so the last choice comes first. */
function roleAt(index: number): ColumnRole | null {
  if (!chosen.value) return columns[index]?.role ?? null
  return COLUMN_ROLES.find((role) => chosen.value?.[role] === index + 1) ?? null
}

function choose(index: number, role?: ColumnRole | null) {
  const kept = columns.flatMap((_, at) => {
    const other = roleAt(at)
    return other && at !== index ? [[other, at + 1] as const] : []
  })
  chosen.value = { ...Object.fromEntries(kept), ...(role && { [role]: index + 1 }) }
}
</script>

<template>
  <h3>{{ t('classes.roster.columns') }}</h3>
  <div
    v-for="({ heading, sample, looksLikeNames }, index) in columns"
    :key="index"
    class="stack column"
  >
    <span
      >{{ heading || t('classes.roster.column', { number: index + 1 })
      }}<small>{{ looksLikeNames ? t('classes.roster.likeNames') : sample }}</small></span
    >
    <DropList
      :model-value="roleAt(index)"
      :label="t('classes.roster.column', { number: index + 1 })"
      :choices="roles"
      @update:model-value="choose(index, $event)"
    />
  </div>
</template>

<style scoped>
h3 {
  font-size: var(--text-m);
}
.column {
  grid-template-columns: 1fr 10rem;
  align-items: center;
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}
small {
  display: block;
  color: var(--slate);
  font-size: var(--text-s);
}
</style>
