import * as fc from 'fast-check'

// Property tests repeat exactly. PROPERTY_SEED tries other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) })
