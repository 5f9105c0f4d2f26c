<script setup lang="ts">
import { watchDebounced } from '@vueuse/core'
import { computed, ref } from 'vue'
import { ENCODINGS } from '../../../src-main/protocol/classes'
import { ArcadeButton, DropList, listOf, NoticeBanner, t, TitledCard } from '../../ui'
import NameField from './NameField.vue'
import { useRosterDraft } from './roster-draft'
import RosterColumns from './RosterColumns.vue'
import RosterFindings from './RosterFindings.vue'
import { useClasses } from './store'

const TYPING_PAUSE_MS = 300

const { list } = defineProps<{ list: Blob }>()
const emit = defineEmits<{ back: []; imported: [classId: number | null] }>()
const { choices, preview, problem, isReady, confirm } = useRosterDraft(list)
const classes = useClasses()
const typed = ref('')
const count = computed(() => preview.value?.pupils.length ?? 0)
const classNames = computed(() =>
  listOf([...new Set(preview.value?.pupils.map(({ className }) => className))], 'unit'),
)
const encodings = computed(() =>
  ENCODINGS.map((value) => ({ value, label: t(`classes.roster.encodings.${value}`) })),
)
const sheets = computed(() => [
  { value: undefined, label: t('classes.roster.everySheet') },
  ...(preview.value?.sheets ?? []).map((value) => ({ value, label: value })),
])

function nameTheClass() {
  choices.className = typed.value.trim() || undefined
}
watchDebounced(typed, nameTheClass, { debounce: TYPING_PAUSE_MS })

async function importAll() {
  nameTheClass()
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
          :preview="preview"
          @answer="(key, answer) => (choices.answers = { ...choices.answers, [key]: answer })"
        />
      </div>
    </TitledCard>
    <div class="footed sticker choices">
      <div class="stack scroller" data-scrolls>
        <h3>{{ t('classes.roster.className') }}</h3>
        <NameField
          v-model="typed"
          :label="t('classes.roster.className')"
          :placeholder="classNames"
        />
        <p v-if="classes.classes.some(({ name }) => name === classNames)">
          {{ t('classes.roster.addsTo', { name: classNames }) }}
        </p>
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
          :columns="preview.columns"
          @choose="choices.columns = $event"
        />
      </div>
      <footer class="row">
        <ArcadeButton @click="emit('back')">{{ t('classes.cancel') }}</ArcadeButton>
        <ArcadeButton primary :disabled="!isReady" @click="importAll">{{
          t('classes.roster.confirm')
        }}</ArcadeButton>
      </footer>
    </div>
  </div>
</template>

<style scoped>
.preview {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 23rem;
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
