/** A refusal that is the user's to mend. Its message names the cause and is shown as it stands. */
export class InputError extends Error {
  override name = 'InputError'
}
