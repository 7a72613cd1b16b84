// The built-in scenes named `slime-WORD` are other looks of `slime`.

export const isOtherLook = (name: string): boolean => name.startsWith('slime-');

export const LOOKS = ['slime', ...Object.keys(SCENE_TITLES).filter(isOtherLook)];
