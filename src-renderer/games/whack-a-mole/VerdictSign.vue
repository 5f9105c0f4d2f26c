<script setup lang="ts">
import type { Verdict } from '../../../src-main/games/whack-a-mole/contract'
import { SIGNS } from './looks'

defineProps<{ verdict: Verdict }>()
</script>

<template>
  <g>
    <path :d="SIGNS[verdict].outline" :fill="SIGNS[verdict].colour" stroke-width="3.5" />
    <path :d="SIGNS[verdict].mark" fill="none" stroke-width="6.5" />
  </g>
</template>
