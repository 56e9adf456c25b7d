import type { Component } from 'vue'

export interface Choice<Value> {
  value: Value
  label: string
  icon?: Component
  /** Disables the choice, and says why. */
  whyNot?: string | null
}
