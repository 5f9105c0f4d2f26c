<script setup lang="ts">
import {
  COLUMN_ROLES,
  type ColumnRole,
  type RosterChoices,
  type RosterColumn,
} from '../../../src-main/protocol/classes'
import { words } from '../../words'
import DropList from './DropList.vue'

const { columns } = defineProps<{ columns: RosterColumn[] }>()
const emit = defineEmits<{ choose: [columns: RosterChoices['columns']] }>()
const text = words.classes.roster
const roles = [
  { value: null, label: text.unused },
  ...COLUMN_ROLES.map((value) => ({ value, label: text.roles[value] })),
]

function choose(index: number, role?: ColumnRole | null) {
  const kept = columns.flatMap((column, at) =>
    column.role && at !== index ? [[column.role, at + 1] as const] : [],
  )
  emit('choose', { ...Object.fromEntries(kept), ...(role && { [role]: index + 1 }) })
}
</script>

<template>
  <h3>{{ text.columns }}</h3>
  <div v-for="({ heading, role, sample }, index) in columns" :key="index" class="column">
    <span
      >{{ heading || text.column(index + 1) }}<small>{{ sample }}</small></span
    >
    <DropList
      :model-value="role"
      :label="text.column(index + 1)"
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
  display: grid;
  grid-template-columns: 1fr 10rem;
  align-items: center;
  gap: var(--space-s);
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}
small {
  display: block;
  color: var(--slate);
  font-size: var(--text-s);
}
</style>
