<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { MOST_CHARACTERS } from '@shared/figure/lettering/pieces'
import type { Choice } from '../kit/choice'
import FormField from '../kit/FormField.vue'
import SegmentedField from '../kit/SegmentedField.vue'
import type { Form } from './form'
import GalleryPicker from './GalleryPicker.vue'
import PictureFigure from './PictureFigure.vue'
import type { GenerateForm } from './use-generate-form'

const { state } = defineProps<{ state: GenerateForm }>()
const { form, picture, whyNot } = state

const sources = computed((): Choice<Form['outline']>[] => [
  { value: 'gallery', label: 'Gallery' },
  { value: 'text', label: 'Name' },
  { value: 'picture', label: 'Your own' },
  ...(whyNot({ outline: 'painted' }) && form.outline !== 'painted'
    ? []
    : [{ value: 'painted', label: 'This maze' } as const]),
])

const nameField = useTemplateRef('nameField')

async function spell(text: string): Promise<void> {
  Object.assign(form, { outline: 'text', text })
  await nextTick()
  nameField.value?.focus()
}

/** Only a pointer goes on to the field. The arrow keys are passing through. */
const onSourceClick = ({ detail, target }: MouseEvent): unknown =>
  detail > 0 && (target as HTMLInputElement).value === 'text' && spell(form.text)
</script>

<template>
  <SegmentedField v-model="form.outline" label="Picture" :choices="sources" @click="onSourceClick" />
  <GalleryPicker v-if="form.outline === 'gallery'" v-model="form.subject" @spell="spell" />
  <div v-else class="stack spacer">
    <template v-if="form.outline === 'text'">
      <FormField label="Name or word">
        <input
          ref="nameField"
          v-model="form.text"
          type="text"
          dir="auto"
          placeholder="Type a name"
          :maxlength="MOST_CHARACTERS"
          autofocus
        />
      </FormField>
      <p class="hint">A long name breaks into lines by itself.</p>
    </template>
    <PictureFigure v-else-if="form.outline === 'picture'" v-model="picture" />
    <p v-else class="hint">New walls in the outline of the maze that is open.</p>
  </div>
</template>
