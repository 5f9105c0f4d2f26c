<script setup lang="ts">
import { useNavigation } from '../../app/stores/navigation'
import type { GameScreens } from '../../games/game-screens'
import { ArcadeButton, GamePoster, ScreenFrame, t } from '../../ui'

const { game } = defineProps<{ game: GameScreens }>()
const navigation = useNavigation()
const play = () => navigation.go({ page: 'set-up', props: { game } })
</script>

<template>
  <ScreenFrame :title="t(`${game.words}.title`)" :style="{ '--accent': game.colour }">
    <div class="abreast">
      <GamePoster class="sticker" :game="game" />
      <component :is="game.HowTo" />
    </div>
    <template #actions>
      <ArcadeButton shortcut="escape" @click="navigation.home">{{ t('menu.back') }}</ArcadeButton>
      <ArcadeButton primary shortcut="enter" @click="play">{{ t('menu.play') }}</ArcadeButton>
    </template>
  </ScreenFrame>
</template>
