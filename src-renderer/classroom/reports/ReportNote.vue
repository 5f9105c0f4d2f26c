<template>
  <p class="sticker"><slot /></p>
</template>

<style scoped>
p {
  display: grid;
  place-content: center;
  padding: var(--space-l) 15%;
  font-size: var(--text-l);
  text-align: center;
}
</style>
