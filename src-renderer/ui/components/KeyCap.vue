<template>
  <kbd><slot /></kbd>
</template>

<style scoped>
kbd {
  display: inline-block;
  flex: none;
  min-width: 1.7em;
  padding: 0.1em 0.4em;
  border: var(--line-thin);
  border-radius: 0.4em;
  background: var(--white);
  box-shadow: 0 0.18em 0 var(--ink);
  color: var(--ink);
  font: 600 0.75em / 1.25 var(--font-text);
  text-align: center;
  white-space: nowrap;
}
</style>
