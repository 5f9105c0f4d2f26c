import type { Component } from 'vue'
import PadsTab from '../../classroom/pads/PadsTab.vue'
import { words } from '../../words'
import JoinTab from './JoinTab.vue'
import MqttTab from './MqttTab.vue'
import RemoteTab from './RemoteTab.vue'

/** One line a tab. `key` is a digit or a lower-case letter. */
export const TABS: { name: string; label: string; key: string; component: Component }[] = [
  { name: 'join', label: words.phones.tabs.join, key: 'j', component: JoinTab },
  { name: 'pads', label: words.pads.tab, key: 'p', component: PadsTab },
  { name: 'remote', label: words.phones.tabs.remote, key: 'r', component: RemoteTab },
  { name: 'mqtt', label: words.mqtt.tab, key: 'b', component: MqttTab },
]
