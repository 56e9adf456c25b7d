<script setup lang="ts">
defineProps<{ label: string; disabled?: boolean }>()
const model = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="row"><input v-model="model" type="checkbox" :disabled />{{ label }}</label>
</template>

<style scoped>
label {
  min-height: 24px;
}
</style>
