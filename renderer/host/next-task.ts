/** Lets the window draw and hear its user, between two pieces of work that would be too long together. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))
