// Types <ant-colony> in React's TSX: import type {} from 'formicary/react'.

import type * as React from 'react';
import type { AntColony, AntColonyAttributes } from './ant-colony.ts';

type Props = React.DetailedHTMLProps<React.HTMLAttributes<AntColony>, AntColony>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'ant-colony': Props & AntColonyAttributes;
    }
  }
}
