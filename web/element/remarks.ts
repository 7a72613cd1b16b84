// Tells the reader what an edit did besides what they asked for, and offers to undo it.

import type { State } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import type { Words } from '../shared/words.ts';
import type { Face } from './face.ts';

function messageOf({ abandoned, cancelled }: State['remark'], words: Words): string {
  const sentences = [];
  if (abandoned) sentences.push(words.say('abandoned'));
  if (cancelled)
    sentences.push(words.say(cancelled === 1 ? 'cancelledOne' : 'cancelled', { count: cancelled }));
  return sentences.join(' ');
}

/** Returns a function to call with each state and the one before it. */
export function remarks(face: Face, remote: Remote): (was: State, now: State) => void {
  let message = '';
  return (was, now) => {
    if (now.remark.number !== was.remark.number) {
      const words = remote.words();
      message = messageOf(now.remark, words);
      face.notify(message, { label: words.say('undo'), take: () => remote.tell('act', 'undo') });
    } else if (!face.isSaying(message)) {
      return;
    } else if (now.undos !== was.undos || now.scene_number !== was.scene_number) {
      face.notify('');
    } else if (now.edition !== was.edition && !was.in_gesture) {
      // Undo would now take back this newer edit, so its button goes.
      face.mention(message);
    }
  };
}
