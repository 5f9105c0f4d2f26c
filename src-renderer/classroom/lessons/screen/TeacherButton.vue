<script setup lang="ts">
import { useNavigation } from '../../../app/stores/navigation'
import ArcadeButton from '../../../ui/components/ArcadeButton.vue'
import { useKeys } from '../../../ui/input/keys'
import { words } from '../../../words'

const navigation = useNavigation()
const open = () => navigation.go({ page: 'teacher', props: { tab: 'lesson' } })
useKeys({ 'letter-t': open })
</script>

<template>
  <ArcadeButton cap="T" @click="open"
    ><slot>{{ words.lesson.teacher }}</slot></ArcadeButton
  >
</template>
