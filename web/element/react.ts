// Types <ant-colony> in React's TSX: import type {} from 'formicary/react'.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { AntColony, AntColonyAttributes } from './ant-colony.ts';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'ant-colony': DetailedHTMLProps<HTMLAttributes<AntColony>, AntColony> & AntColonyAttributes;
    }
  }
}
