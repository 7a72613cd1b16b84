// The experiment that each scene offers ready to run.

import type { Experiment } from './experiment.ts';
import type { Counts } from './measures.ts';

export interface Trial {
  question: string;
  experiment: Experiment;
  /** In how many of their trials real ants favoured the gate that is measured. */
  real?: { wins: number; of: number; source: string };
}

const GOSS = 'Argentine ants (Goss and colleagues, 1989)';

const choice = (gate: string, vary: string[] = [], seconds = '180'): Experiment => ({
  vary,
  seeds: '1-20',
  until: '',
  seconds,
  measure: `share:gate_${gate}`,
});

/** The terms on which a rule is scored, here and in the Rules tab. */
export const CONTEST: Experiment = {
  vary: [],
  seeds: '1-10',
  until: '',
  seconds: '60',
  measure: 'delivered_0',
};

const TRIALS: Record<string, Trial> = {
  classic: {
    question: 'How long does it take to gather all the food?',
    experiment: {
      vary: ['ants=500, 1000, 2000', 'half_life=2, 6, 18'],
      seeds: '1-10',
      until: 'food_left=0',
      seconds: '600',
      measure: 'seconds',
    },
  },
  contest: {
    question: `Who has delivered more after ${CONTEST.seconds} seconds: your ants, or the built-in ones?`,
    experiment: { ...CONTEST, vary: ['nerve=0, 0.1, 0.3, 0.6'] },
  },
  'bridge-equal': {
    question: 'Does the colony choose a branch, and is it always the same one?',
    experiment: choice('upper'),
    real: { wins: 12, of: 26, source: GOSS },
  },
  'bridge-short': {
    question: 'How often does the short branch win?',
    experiment: choice('upper'),
    real: { wins: 14, of: 14, source: GOSS },
  },
  shortcut: {
    question: 'How often does a late shortcut win?',
    experiment: choice('short'),
    real: { wins: 2, of: 18, source: GOSS },
  },
  'bridge-crowded': {
    question: 'A small colony takes one branch. What does a crowd do?',
    experiment: choice('upper', ['ants=60, 1500']),
  },
  feeders: { question: 'How often does the richer food win?', experiment: choice('rich') },
  refraction: {
    question: 'Does mud bend the trail?',
    experiment: { ...choice('bent', ['mud_speed=1, 0.7, 0.4'], '360'), seeds: '1-10' },
  },
  farm: {
    question: 'Do twice as many ants dig twice as much?',
    experiment: {
      vary: ['ants=40, 80, 160, 320'],
      seeds: '1-5',
      until: '',
      seconds: '60',
      measure: 'dug_sand',
    },
  },
  mill: {
    question: 'How closely must ants follow each other to start a mill?',
    experiment: {
      ...choice('', ['follow=0, 0.1, 0.3, 1'], '60'),
      seeds: '1-10',
      measure: 'gate_ring',
    },
  },
};

const FOR_ANY_SCENE: Trial = {
  question: 'Choose what to vary and what to measure. Each point is one run of this scene.',
  experiment: {
    vary: ['half_life=2, 6, 18'],
    seeds: '1-5',
    until: '',
    seconds: '60',
    measure: 'delivered',
  },
};

/** Where there is no food to deliver, the scene's own grains or scent are measured. */
function forScene({ piles, grains: [grain], scents: [scent] }: Counts): Trial {
  const measure = grain ? `moved_${grain.name}` : scent && `scent_${scent.name}`;
  if (piles.length || !measure) return FOR_ANY_SCENE;
  const experiment = { ...FOR_ANY_SCENE.experiment, vary: ['ants=100, 300, 1000'], measure };
  return { ...FOR_ANY_SCENE, experiment };
}

export const trialOf = (builtin?: string, counts?: Counts): Trial =>
  TRIALS[builtin ?? ''] ?? (counts ? forScene(counts) : FOR_ANY_SCENE);
