<script setup lang="ts">
import MoleArt from '../whack-a-mole/MoleArt.vue'
import HatArt from './HatArt.vue'
</script>

<template>
  <MoleArt pose="up" outfit="tuft"><HatArt transform="translate(100 40) scale(1.25)" /></MoleArt>
</template>
