<template>
  <div class="pad" />
</template>
