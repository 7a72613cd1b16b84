#include "sim/rules/machine.h"

#include "sim/gait.h"

static float shared_value(const Rule *rule, const Params *params, int slot) {
  if (slot >= FIRST_CONSTANT) return rule->constants[slot - FIRST_CONSTANT];
  if (slot < SLOT_PER_STRIDE) return params->values[slot - FIRST_PARAMETER];
  const float stride = stride_units(params);
  return stride > 0 ? 1 / stride : 0;
}

static Operand operand_of(Machine *machine, const Rule *rule, const Params *params,
                          const float *const inputs[VARIABLE_COUNT], int slot) {
  if (slot < VARIABLE_COUNT && inputs[slot]) return (Operand){inputs[slot], -1};
  if (slot < FIRST_PARAMETER) return (Operand){machine->of[slot], -1};
  const float value = shared_value(rule, params, slot);
  float *run = machine->shared[slot - FIRST_PARAMETER];
  for (int i = 0; i < MOST_AT_ONCE; i += LANES) vf_store(run + i, vf_all(value));
  return (Operand){run, 0};
}

// A product that the next operation adds to something, or takes from it, need not be stored.
// Returns whether that was so, and `product` has become the two in one.
static bool join_product_and_sum(Operation *product, const Operation *sum) {
  if (product->kind != OP_MULTIPLY) return false;
  bool is_first = sum->from[0] == product->to, is_second = sum->from[1] == product->to;
  bool is_added = sum->kind == OP_ADD, is_subtracted = sum->kind == OP_SUBTRACT && is_second;
  if (is_first == is_second || !(is_added || is_subtracted)) return false;
  *product = (Operation){is_added ? OP_MULTIPLY_ADD : OP_SUBTRACT_PRODUCT,
                         sum->to,
                         {product->from[0], product->from[1], sum->from[is_first]}};
  return true;
}

// A line's last operation can put its result straight into the line's own slot.
static void save_copying(Instruction *last, Instruction *set) {
  const bool is_same_line = last->kind != OP_SET && last->kind != OP_END_LINE;
  if (set->kind != OP_SET || !is_same_line || set->from[0].values != last->to) return;
  last->to = set->to;
  set->kind = OP_END_LINE;
}

void machine_load(Machine *machine, const Rule *rule, const Params *params,
                  const float *const inputs[VARIABLE_COUNT]) {
  machine->count = 0;
  for (int i = 0; i < rule->operation_count; i++) {
    Operation operation = rule->operations[i];
    if (i + 1 < rule->operation_count)
      i += join_product_and_sum(&operation, &rule->operations[i + 1]);
    Instruction *instruction = &machine->instructions[machine->count++];
    instruction->kind = (OperationKind)operation.kind;
    instruction->to = machine->of[operation.to];
    for (int n = 0; n < 3; n++)
      instruction->from[n] = operand_of(machine, rule, params, inputs, operation.from[n]);
    if (machine->count > 1) save_copying(instruction - 1, instruction);
  }
}
