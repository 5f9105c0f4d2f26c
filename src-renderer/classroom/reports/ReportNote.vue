<template>
  <p class="middle sticker"><slot /></p>
</template>

<style scoped>
p {
  padding: var(--space-l) 15%;
  font-size: var(--text-l);
  text-align: center;
}
</style>
