import { createPinia } from 'pinia'
import { createApp } from 'vue'
import '../ui/styles/tokens.css'
import '../ui/styles/base.css'
import PhoneApp from './PhoneApp.vue'

// This page comes over plain HTTP, so nothing that it loads may need a secure context.
createApp(PhoneApp).use(createPinia()).mount('#app')
