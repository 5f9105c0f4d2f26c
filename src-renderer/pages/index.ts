import type { Component } from 'vue'
import CabinetPage from '../cabinet/CabinetPage.vue'
import type { Place } from '../stores/navigation'
import HowToPage from './HowToPage.vue'
import MenuPage from './MenuPage.vue'
import SetUpPage from './SetUpPage.vue'

export const PAGES: Record<Place['page'], Component> = {
  menu: MenuPage,
  cabinet: CabinetPage,
  'set-up': SetUpPage,
  'how-to': HowToPage,
}
