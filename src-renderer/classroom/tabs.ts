import type { Component } from 'vue'
import ClassesTab from './classes/ClassesTab.vue'
import DataTab from './data/DataTab.vue'
import LessonTab from './lessons/planning/LessonTab.vue'
import ReportsTab from './reports/ReportsTab.vue'

export const TAB_NAMES = ['lesson', 'classes', 'reports', 'data'] as const
export type TeacherTab = (typeof TAB_NAMES)[number]

export const TABS: Partial<Record<TeacherTab, Component>> = {
  lesson: LessonTab,
  classes: ClassesTab,
  data: DataTab,
  reports: ReportsTab,
}
