<script setup lang="ts">
import { computed } from 'vue'
import type { TestView } from '../../../src-main/protocol/cabinet'
import { BLOCKS, BUTTONS, type Button, type Key, type Part } from '../../../src-main/protocol/parts'
import { t, TitledCard } from '../../ui'

const KEYPAD: Key[] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'back', '0', 'enter']
const FACES: Partial<Record<Key, string>> = { back: '*', enter: '#' }

const { test, stuck, wired, switches } = defineProps<{
  test: TestView
  stuck: Button[]
  wired: Part[]
  switches: boolean[]
}>()

type State = 'down' | 'closed' | 'stuck' | 'used' | 'unused'

function contact(face: string | number, name: string, isUsed: boolean, now: State | false) {
  const state: State = now || (isUsed ? 'used' : 'unused')
  return { face, name, isUsed, state }
}

const groups = computed(() => ({
  buttons: BUTTONS.map((button) => {
    const now = stuck.includes(button) ? 'stuck' : test.down.buttons.includes(button) && 'down'
    return contact(
      button,
      t('panel.button', { n: button }),
      test.used.buttons.includes(button),
      now,
    )
  }),
  keypad: KEYPAD.map((key) => {
    const face = FACES[key] ?? key
    return contact(
      face,
      t('panel.key', { face }),
      test.used.keys.includes(key),
      test.down.keys.includes(key) && 'down',
    )
  }),
  switches: BLOCKS.map((block) => {
    const now = wired.includes('switches') && !!switches[block - 1] && 'closed'
    return contact(block, t('panel.switch', { n: block }), test.used.switches.includes(block), now)
  }),
}))

const badge = computed(() => {
  const parts = (['buttons', 'keypad', 'switches'] as const).filter((part) => wired.includes(part))
  const unused = parts.flatMap((part) => groups.value[part]).filter(({ isUsed }) => !isUsed)
  return parts.length > 0 ? t('cabinet.test.untried', { count: unused.length }) : undefined
})
</script>

<template>
  <TitledCard :title="t('cabinet.test.inputs')" :badge="badge">
    <div class="inputs">
      <section
        v-for="(contacts, part) in groups"
        :key="part"
        :class="[part, { absent: !wired.includes(part) }]"
      >
        <h3>{{ t(`panel.parts.${part}`) }}</h3>
        <span
          v-for="{ face, name, state } in contacts"
          :key="face"
          class="middle"
          :class="state"
          role="img"
          :aria-label="
            t('cabinet.test.state', {
              name,
              state: wired.includes(part)
                ? t(`cabinet.test.states.${state}`)
                : t('cabinet.board.states.missing'),
            })
          "
        >
          {{ face }}
          <small>{{ wired.includes(part) ? t(`cabinet.test.states.${state}`) : '–' }}</small>
        </span>
      </section>
    </div>
  </TitledCard>
</template>

<style scoped>
.inputs {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 1fr 1fr;
  gap: 0.3rem var(--space-m);
}
.inputs > section {
  display: grid;
  grid-template: auto / repeat(3, 1fr);
  grid-auto-rows: 1fr;
  gap: 0.25rem;
}
h3 {
  grid-column: 1 / -1;
  font-size: 1.15rem;
}
.inputs > .buttons {
  grid-column: 1 / -1;
  grid-template-columns: repeat(4, 1fr);
}
.buttons h3 {
  grid-column: auto;
  align-self: center;
}
span {
  padding: 0.15rem 0;
  border: var(--line-thin);
  border-radius: var(--radius-s);
  font-size: 1.1rem;
  font-weight: 600;
  line-height: 1;
  text-align: center;
}
small {
  font-size: 0.8rem;
  font-weight: 500;
}
.unused {
  border-style: dashed;
}
.used {
  background: var(--good);
}
.down,
.closed {
  background: var(--yellow);
}
.stuck {
  background: var(--bad);
}
.absent {
  opacity: 0.45;
}
</style>
