<script setup lang="ts">
import { useNavigation } from '../../../app/stores/navigation'
import { ArcadeButton, t, useKeys } from '../../../ui'

const navigation = useNavigation()
const open = () => navigation.go({ page: 'teacher', props: { tab: 'lesson' } })
useKeys({ 'letter-t': open })
</script>

<template>
  <ArcadeButton cap="T" @click="open"
    ><slot>{{ t('lesson.teacher') }}</slot></ArcadeButton
  >
</template>
