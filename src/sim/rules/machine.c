#include "sim/rules/machine.h"

static Operand operand_of(Machine *machine, const Rule *rule, const Params *params,
                          const float *const inputs[VARIABLE_COUNT], int slot) {
  if (slot < VARIABLE_COUNT && inputs[slot]) return (Operand){inputs[slot], -1};
  if (slot < FIRST_PARAMETER) return (Operand){machine->of[slot], -1};
  float value = slot < FIRST_CONSTANT ? params->values[slot - FIRST_PARAMETER]
                                      : rule->constants[slot - FIRST_CONSTANT];
  float *run = machine->shared[slot - FIRST_PARAMETER];
  for (int i = 0; i < MOST_AT_ONCE; i += LANES) vf_store(run + i, vf_all(value));
  return (Operand){run, 0};
}

void machine_load(Machine *machine, const Rule *rule, const Params *params,
                  const float *const inputs[VARIABLE_COUNT]) {
  machine->count = rule->operation_count;
  for (int i = 0; i < machine->count; i++) {
    const Operation *operation = &rule->operations[i];
    Instruction *instruction = &machine->instructions[i];
    instruction->kind = (OperationKind)operation->kind;
    instruction->to = machine->of[operation->to];
    for (int n = 0; n < 3; n++)
      instruction->from[n] = operand_of(machine, rule, params, inputs, operation->from[n]);
  }
}
