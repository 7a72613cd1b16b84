/**
 * A guess from a scene's text, which errs toward yes. It only saves a download: the lean build
 * itself refuses what it lacks, and the full one then takes over.
 */
export const mayNeedFullBuild = (scene: string): boolean =>
  /^\s*(at \S+ )?(rule|slider|exhibit)\s|fish\s*=|markers/im.test(scene);
