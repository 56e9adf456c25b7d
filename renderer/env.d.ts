/** Set by the build. */
declare const IS_DESKTOP: boolean

/** Set by the preload script, in the desktop app. */
declare const mazewrightHost: import('@shared/engine/host').HostBridge<File>
