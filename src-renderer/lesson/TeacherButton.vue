<script setup lang="ts">
import ArcadeButton from '../components/ArcadeButton.vue'
import { useKeys } from '../input/keys'
import { useNavigation } from '../stores/navigation'
import { words } from '../words'

const navigation = useNavigation()
const open = () => navigation.go({ page: 'teacher', props: { tab: 'lesson' } })
useKeys({ 'letter-t': open })
</script>

<template>
  <ArcadeButton cap="T" @click="open"
    ><slot>{{ words.lesson.teacher }}</slot></ArcadeButton
  >
</template>
