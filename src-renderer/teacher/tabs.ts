import type { Component } from 'vue'
import ReportsTab from './reports/ReportsTab.vue'
import DataTab from './data/DataTab.vue'

export const TAB_NAMES = ['lesson', 'classes', 'reports', 'data'] as const
export type TeacherTab = (typeof TAB_NAMES)[number]

export const TABS: Partial<Record<TeacherTab, Component>> = { data: DataTab, reports: ReportsTab }
