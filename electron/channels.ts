export const CHANNELS = { request: 'request', drop: 'drop', event: 'event' } as const
