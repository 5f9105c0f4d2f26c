<script setup lang="ts">
import { DIGITS } from '../../../src-main/protocol/parts'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, each, t, useKeys } from '../../ui'

const arcade = useArcade()
// Sent as `key`, not `next`: the host ignores keys just after a turn, so a late one skips nothing.
const goOn = () => arcade.key('enter')
useKeys({ ...each(DIGITS, arcade.key), enter: goOn, space: goOn })
</script>

<template>
  <ArcadeButton
    primary
    data-leads-on
    :cap="arcade.isKiosk ? t('keys.anyButton') : t('keys.enter')"
    @click="goOn"
    ><slot
  /></ArcadeButton>
</template>
