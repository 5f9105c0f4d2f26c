<script setup lang="ts">
import { computed, ref } from 'vue'
import { ENCODINGS } from '../../../src-main/protocol/classes'
import {
  ArcadeButton,
  AskFirst,
  ChipButton,
  DropList,
  listOf,
  NoticeBanner,
  t,
  TitledCard,
} from '../../ui'
import { useRosterDraft } from './roster-draft'
import RosterClass from './RosterClass.vue'
import RosterColumns from './RosterColumns.vue'
import RosterFindings from './RosterFindings.vue'
import RosterTable from './RosterTable.vue'
import type { OpenList } from './store'

const { list } = defineProps<{ list: OpenList }>()
const emit = defineEmits<{ back: []; imported: [classId: number | null] }>()
const { choices, preview, problem, isReady, refresh, confirm } = useRosterDraft(list)
const count = computed(() => preview.value?.pupils.length ?? 0)
const moves = computed(
  () =>
    preview.value?.pupils.flatMap(({ was, className: to }) =>
      was && was.className.toLowerCase() !== to.toLowerCase() ? [{ from: was.className, to }] : [],
    ) ?? [],
)
const classesOfMoves = (end: 'from' | 'to') =>
  listOf([...new Set(moves.value.map((move) => move[end]))])
const isAskingToMove = ref(false)
const encodings = computed(() =>
  ENCODINGS.map((value) => ({ value, label: t(`classes.roster.encodings.${value}`) })),
)
const sheets = computed(() => [
  { value: undefined, label: t('classes.roster.everySheet') },
  ...(preview.value?.sheets ?? []).map((value) => ({ value, label: value })),
])

function accept(key: string) {
  choices.accept = [...(Array.isArray(choices.accept) ? choices.accept : []), key]
}

async function askOrImport() {
  await refresh()
  if (!isReady.value) return
  if (moves.value.length > 0) isAskingToMove.value = true
  else await importAll()
}

async function importAll() {
  const result = await confirm()
  if (result) emit('imported', result.classIds[0] ?? null)
}
</script>

<template>
  <div class="loose-stack preview">
    <TitledCard
      :title="
        preview || problem
          ? t('classes.roster.found', { count, skipped: preview?.skipped.length ?? 0 })
          : t('classes.roster.reading')
      "
    >
      <div class="stack scroller" tabindex="0" data-scrolls>
        <NoticeBanner v-if="problem" tone="warning" role="alert">{{ problem }}</NoticeBanner>
        <RosterFindings
          v-if="preview"
          v-model="choices.answers"
          :preview="preview"
          @accept="accept"
        />
        <RosterTable
          v-if="preview && count + preview.skipped.length > 0"
          v-model="choices.edits"
          :preview="preview"
        />
      </div>
    </TitledCard>
    <div class="footed sticker choices">
      <div class="stack scroller" data-scrolls>
        <RosterClass v-model="choices.className" :preview="preview" />
        <ChipButton
          :chosen="choices.swap"
          :aria-pressed="!!choices.swap"
          @click="choices.swap = !choices.swap"
          >{{ t('classes.roster.swap') }}</ChipButton
        >
        <template v-if="sheets.length > 1">
          <h3>{{ t('classes.roster.sheet') }}</h3>
          <DropList v-model="choices.sheet" :label="t('classes.roster.sheet')" :choices="sheets" />
        </template>
        <template v-if="preview?.encoding">
          <h3>{{ t('classes.roster.encoding') }}</h3>
          <DropList
            :model-value="preview.encoding"
            :label="t('classes.roster.encoding')"
            :choices="encodings"
            @update:model-value="choices.encoding = $event"
          />
        </template>
        <RosterColumns
          v-if="preview?.columns.length"
          v-model="choices.columns"
          :columns="preview.columns"
        />
      </div>
      <footer class="row">
        <ArcadeButton @click="emit('back')">{{ t('classes.cancel') }}</ArcadeButton>
        <ArcadeButton primary :disabled="!isReady" @click="askOrImport">{{
          t('classes.roster.confirm')
        }}</ArcadeButton>
      </footer>
      <AskFirst
        v-if="isAskingToMove"
        :question="
          t('classes.roster.moveAsk', {
            count: moves.length,
            from: classesOfMoves('from'),
            to: classesOfMoves('to'),
          })
        "
        :about="t('classes.roster.moveLoses')"
        @yes="importAll"
        @close="isAskingToMove = false"
      />
    </div>
  </div>
</template>

<style scoped>
.preview {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 20rem;
}
.choices {
  gap: var(--space-s);
  padding: var(--space-s) var(--space-s) var(--space-m);
}
.scroller {
  grid-auto-rows: max-content;
  padding: 0.5rem;
  overflow-y: auto;
}
h3 {
  font-size: var(--text-m);
}
footer {
  justify-content: center;
  gap: var(--space-m);
}
@media (orientation: portrait) {
  .preview {
    grid-template: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr);
  }
}
</style>
