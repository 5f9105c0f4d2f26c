<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type {
  RosterChoices,
  RosterPreview,
  RosterPupil,
  SkippedRow,
} from '../../../src-main/protocol/classes'
import { ArcadeButton, t } from '../../ui'
import NameField from './NameField.vue'

const ROWS_A_PAGE = 200

/** One line of the table. Without a `key`, it cannot be ticked. */
interface Line {
  key?: string
  row: number
  sheet?: string
  name: string
  className?: string
  isPupil: boolean
  status: string
}

const { preview } = defineProps<{ preview: RosterPreview }>()
const edits = defineModel<RosterChoices['edits']>()
/** The text of the field being typed in, which may be blank for a moment. */
const typed = reactive(new Map<string, string>())
const shownCount = ref(ROWS_A_PAGE)

const isSplit = computed(() => new Set(preview.pupils.map(({ className }) => className)).size > 1)
const doubted = computed(() => new Set(preview.doubts.flatMap(({ rowKeys }) => rowKeys)))

function statusOf({ key, isNew, was, name, className }: RosterPupil): string {
  if (preview.questions.some((question) => question.key === key))
    return t('classes.roster.statuses.asked')
  if (!was) return isNew ? t('classes.roster.statuses.new') : t('classes.roster.statuses.known')
  if (was.className === className) return t('classes.roster.statuses.renamed', { name: was.name })
  return t('classes.roster.statuses.moved', {
    className: was.className,
    name: was.name === name ? null : was.name,
  })
}

/** A row's key is its number, with its table's after a dot, so both lists can be put back in the file's order. */
const lines = computed(() => {
  const skipped = preview.skipped.map((row: SkippedRow): Line => ({
    ...row,
    name: row.name ?? '',
    isPupil: false,
    status: t(`rosters.skipped.${row.code}`, row.values),
  }))
  const pupils = preview.pupils.map((pupil): Line => ({
    ...pupil,
    isPupil: true,
    status: statusOf(pupil),
  }))
  const tableOf = ({ key, sheet }: Line) =>
    key ? Number(key.split('.')[1] ?? 0) : sheet ? Infinity : 0
  return [...pupils, ...skipped].sort((a, b) => tableOf(a) - tableOf(b) || a.row - b.row)
})

function edit(key: string, change: { isPupil?: boolean; name?: string }) {
  edits.value = { ...edits.value, [key]: { ...edits.value?.[key], ...change } }
}

function rename(key: string, text: string) {
  typed.set(key, text)
  edit(key, { name: text.trim() || undefined })
}

const isTicked = ({ key = '', isPupil }: Line) => edits.value?.[key]?.isPupil ?? isPupil
function textOf({ key = '', name }: Line): string {
  const edited = edits.value?.[key]?.name
  return typed.get(key) ?? edited ?? name
}
</script>

<template>
  <table>
    <thead>
      <tr>
        <th class="tick">{{ t('classes.roster.table.import') }}</th>
        <th class="number">{{ t('classes.roster.table.row') }}</th>
        <th>{{ t('classes.name') }}</th>
        <th v-if="isSplit" class="class">{{ t('classes.class') }}</th>
        <th>{{ t('classes.roster.table.status') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="(line, index) in lines.slice(0, shownCount)"
        :key="line.key ?? `skipped ${index}`"
        :class="{ skipped: !line.isPupil, doubted: doubted.has(line.key ?? '') }"
      >
        <td>
          <label v-if="line.key" class="middle">
            <input
              type="checkbox"
              :checked="isTicked(line)"
              :aria-label="t('classes.roster.table.importOf', { name: line.name, row: line.row })"
              @change="edit(line.key, { isPupil: !isTicked(line) })"
            />
          </label>
        </td>
        <td>{{ line.row }}</td>
        <td>
          <NameField
            v-if="line.key && isTicked(line)"
            :model-value="textOf(line)"
            :label="t('classes.roster.table.nameOf', { row: line.row })"
            @update:model-value="rename(line.key, $event)"
            @blur="typed.clear()"
          />
          <bdi v-else>{{ line.name }}</bdi>
        </td>
        <td v-if="isSplit">{{ line.className }}</td>
        <td class="status">
          {{
            line.sheet
              ? t('classes.roster.inSheet', { sheet: line.sheet, doubt: line.status })
              : line.status
          }}
        </td>
      </tr>
    </tbody>
  </table>
  <ArcadeButton v-if="lines.length > shownCount" small @click="shownCount += ROWS_A_PAGE">{{
    t('classes.roster.table.more', { count: lines.length - shownCount })
  }}</ArcadeButton>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-size: 1rem;
  overflow-wrap: anywhere;
}
th,
td {
  padding: 0.05rem 0.3rem;
  text-align: left;
}
.tick {
  width: max(4rem, var(--finger) + 0.6rem);
}
.number {
  width: 3rem;
}
.class {
  width: 6rem;
}
label {
  min-height: max(1.7rem, var(--finger));
}
[type='checkbox'] {
  width: 1.2rem;
  min-width: 0;
  height: 1.2rem;
  min-height: 0;
  accent-color: var(--ink);
  color-scheme: light;
}
td .name-field {
  width: 100%;
  min-height: max(1.7rem, var(--finger));
  border-radius: var(--radius-s);
}
.status {
  font-size: var(--text-s);
}
.skipped {
  color: var(--slate);
}
.doubted {
  background: var(--yellow);
  color: var(--ink);
}
</style>
