<script setup lang="ts">
import {
  ANSWERS_A_FACT,
  type DayOfProgress,
  type FactReport,
} from '../../../src-main/protocol/reports'
import { words } from '../../words'
import FactHeatmap from './FactHeatmap.vue'
import ProgressCharts from './ProgressCharts.vue'
import SparseReport from './SparseReport.vue'
import StandingKey from './StandingKey.vue'
import TeachNext from './TeachNext.vue'

defineProps<{ title: string; report: FactReport; days: DayOfProgress[] }>()
const { reports } = words
</script>

<template>
  <Teleport to="body">
    <article class="print-sheet">
      <header>
        <h1>{{ title }}</h1>
        <p>
          {{ reports.printedOn(new Date()) }}. {{ reports.basis(report.answers, report.pupils) }}.
          {{ reports.method(ANSWERS_A_FACT, report.fluentSeconds) }}
        </p>
        <StandingKey />
      </header>
      <section>
        <h2>{{ reports.teachNext }}</h2>
        <TeachNext :report="report" />
      </section>
      <section>
        <h2>{{ reports.progress }}</h2>
        <ProgressCharts class="charts" :days="days" />
      </section>
      <section v-if="report.sparse" class="wide">
        <h2>{{ reports.byTable }}</h2>
        <SparseReport :report="report" />
      </section>
      <section v-for="heatmap in report.heatmaps" v-else :key="heatmap.operator">
        <h2>{{ reports.operators[heatmap.operator] }}</h2>
        <FactHeatmap class="heatmap" :heatmap="heatmap" />
      </section>
    </article>
  </Teleport>
</template>

<style src="./print.css"></style>
