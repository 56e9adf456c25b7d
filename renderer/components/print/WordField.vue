<script setup lang="ts">
import FormField from '../kit/FormField.vue'

defineProps<{ label: string; placeholder?: string }>()
const model = defineModel<string>({ required: true })
</script>

<template>
  <FormField :label><input v-model="model" type="text" dir="auto" :placeholder /></FormField>
</template>
