<script setup lang="ts">
import { computed, ref } from 'vue'
import { MOST_CHARACTERS } from '@shared/figure/set-text'
import { OUTLINE_NAMES } from '@shared/maze/recipe'
import { shapeOf } from '@shared/maze/shapes/list'
import type { Choice } from '../kit/choice'
import FormField from '../kit/FormField.vue'
import SelectField from '../kit/SelectField.vue'
import { choosePicture } from './choose-picture'
import type { Form } from './form'
import type { GenerateForm } from './use-generate-form'

const { state } = defineProps<{ state: GenerateForm }>()
const { form, picture, whyNot } = state

const choices = computed((): Choice<Form['outline']>[] => [
  { value: 'none', label: 'None' },
  { value: 'text', label: 'Name or word' },
  ...OUTLINE_NAMES.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) })),
  { value: 'picture', label: 'From a picture' },
  { value: 'painted', label: 'As in this maze', whyNot: whyNot({ outline: 'painted' }) },
])

/** Only a picture that was read changes the form, so the list shows this meanwhile, and goes back if none is. */
const isChoosing = ref(false)

async function pickPicture(): Promise<void> {
  isChoosing.value = true
  try {
    picture.value = (await choosePicture()) ?? picture.value
    if (picture.value) form.outline = 'picture'
  } finally {
    isChoosing.value = false
  }
}

async function setOutline(outline: Form['outline']): Promise<void> {
  if (outline === 'picture' && !picture.value) await pickPicture()
  else form.outline = outline
}

function setText(event: Event): void {
  form.text = (event.target as HTMLInputElement).value
  form.outline = form.text.trim() ? 'text' : 'none'
  if (shapeOf(form).round) form.shape = 'square'
}
</script>

<template>
  <div class="columns">
    <SelectField
      :model-value="isChoosing ? 'picture' : form.outline"
      label="Outline"
      :choices
      @update:model-value="setOutline"
    />
    <FormField v-if="form.outline === 'picture'" label="Picture">
      <button type="button" class="button" title="Choose another picture" @click="pickPicture">
        <span>{{ picture?.name }}</span>
      </button>
    </FormField>
    <FormField v-else label="Name or word">
      <input
        type="text"
        dir="auto"
        placeholder="Type a name"
        :value="form.outline === 'text' ? form.text : ''"
        :maxlength="MOST_CHARACTERS"
        @input="setText"
      />
    </FormField>
  </div>
</template>

<style scoped>
.button {
  width: 100%;
  min-width: 0;
}

.button span {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
