<script setup lang="ts">
import { useNavigation } from '../../../app/stores/navigation'
import ArcadeButton from '../../../ui/components/ArcadeButton.vue'
import { useKeys } from '../../../ui/input/keys'
import { t } from '../../../ui/words'

const navigation = useNavigation()
const open = () => navigation.go({ page: 'teacher', props: { tab: 'lesson' } })
useKeys({ 'letter-t': open })
</script>

<template>
  <ArcadeButton cap="T" @click="open"
    ><slot>{{ t('lesson.teacher') }}</slot></ArcadeButton
  >
</template>
