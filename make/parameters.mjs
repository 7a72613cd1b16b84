// Prints docs/parameters.md from the parameter table. The arguments are a command that runs formicary.

import { execFileSync } from 'node:child_process';

const [program, ...args] = process.argv.slice(2);
const { parameters } = JSON.parse(execFileSync(program, [...args, 'catalogue']));

console.log(`# Parameters

Set one with \`set NAME VALUE\` in a scene, \`--set NAME=VALUE\` on the command line, \`?NAME=VALUE\` in
an address, or as an attribute of the element, with hyphens for underscores. \`make dist\` writes this
page from the table in \`src/sim/params.h\`.

| Name | Range | Default | Meaning |
|---|---|---|---|`);
for (const { name, unit, help, scale, least, most, standard } of parameters) {
  const choices = unit.split('|');
  const range = scale === 'choice' ? choices.join(' or ') : `${least} to ${most} ${unit}`.trim();
  console.log(
    `| \`${name}\` | ${range} | ${scale === 'choice' ? choices[standard] : standard} | ${help} |`,
  );
}
