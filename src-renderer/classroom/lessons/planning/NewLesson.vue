<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useArcade } from '../../../app/stores/arcade'
import { useNavigation } from '../../../app/stores/navigation'
import { ChoiceRow, t } from '../../../ui'
import ClassPicker from '../../classes/ClassPicker.vue'
import { useClasses } from '../../classes/store'
import PlanChoices from './PlanChoices.vue'
import RegisterChips from './RegisterChips.vue'
import type { PlanChoice } from './use-plan'

const MINUTES = [5, 10, 15, 20, 30, 45, 60].map((value) => ({ value, label: String(value) }))

const { classId } = defineProps<{ classId: number }>()
const arcade = useArcade()
const classes = useClasses()
const navigation = useNavigation()
const minutes = useLocalStorage('arcade.lesson-minutes', 20)
const away = ref(new Set<number>())

const pupils = computed(() =>
  classes.pupils.map(({ id, name }) => ({ id, name, present: !away.value.has(id) })),
)
const attendance = computed(() => ({ classId, absent: [...away.value] }))

function toggle({ id }: { id: number }) {
  if (!away.value.delete(id)) away.value.add(id)
}

async function start(plan: PlanChoice) {
  const when = { ...attendance.value, minutes: minutes.value }
  const reply = await arcade.send({ type: 'lesson-start', ...when, ...plan })
  if (reply?.ok && reply.applied) navigation.home()
}
</script>

<template>
  <div class="abreast">
    <div class="headed who">
      <ClassPicker />
      <RegisterChips :pupils="pupils" @toggle="toggle" />
    </div>
    <PlanChoices
      :attendance="attendance"
      :minutes="minutes"
      :go="t('lesson.start')"
      :disabled="!pupils.some(({ present }) => present)"
      @go="start"
    >
      <ChoiceRow v-model="minutes" :label="t('lesson.minutes')" :choices="MINUTES" />
    </PlanChoices>
  </div>
</template>

<style scoped>
.who {
  gap: var(--space-s);
}
</style>
