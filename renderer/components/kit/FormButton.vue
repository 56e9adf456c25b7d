<script setup lang="ts">
const emit = defineEmits<{ valid: [] }>()

function onClick({ currentTarget }: MouseEvent): void {
  if ((currentTarget as HTMLButtonElement).form?.reportValidity()) emit('valid')
}
</script>

<!-- Acts on a form whose fields are all valid, as a submit button does, but never on Enter in one of them. -->
<template>
  <button type="button" class="button" @click="onClick"><slot /></button>
</template>
