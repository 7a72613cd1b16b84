import type * as React from 'react';
import type { AntColony, AntColonyAttributes } from './ant-colony.js';
type Props = React.DetailedHTMLProps<React.HTMLAttributes<AntColony>, AntColony>;
declare module 'react' {
    namespace JSX {
        interface IntrinsicElements {
            'ant-colony': Props & AntColonyAttributes;
        }
    }
}
export {};
