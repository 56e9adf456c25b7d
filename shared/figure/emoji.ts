const EMOJI = /^[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u20e3$/u

export const isEmoji = (grapheme: string): boolean => EMOJI.test(grapheme)

/** A line drawing has no skin tone, and no choice between text and colour. */
export const withoutTone = (emoji: string): string => emoji.replace(/\p{Variation_Selector}|\p{Emoji_Modifier}/gu, '')
