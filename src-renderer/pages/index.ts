import type { Component } from 'vue'
import CabinetPage from '../cabinet/CabinetPage.vue'
import StaffPage from '../kiosk/StaffPage.vue'
import PhonesPage from '../phones/PhonesPage.vue'
import ScoresPage from '../scores/ScoresPage.vue'
import type { Place } from '../stores/navigation'
import TeacherPage from '../teacher/TeacherPage.vue'
import HowToPage from './HowToPage.vue'
import MenuPage from './MenuPage.vue'
import SettingsPage from './SettingsPage.vue'
import SetUpPage from './SetUpPage.vue'

export const PAGES: Record<Place['page'], Component> = {
  menu: MenuPage,
  cabinet: CabinetPage,
  kiosk: StaffPage,
  phones: PhonesPage,
  scores: ScoresPage,
  settings: SettingsPage,
  teacher: TeacherPage,
  'set-up': SetUpPage,
  'how-to': HowToPage,
}
