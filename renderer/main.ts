import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { useNotices } from './stores/notices'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

// zod reads this when it loads, and then does not probe `new Function`, which the content policy forbids.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })

const app = createApp(App).use(createPinia())
app.config.errorHandler = (error) => useNotices().fail(error)
app.mount('#app')
