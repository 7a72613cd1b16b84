// Runs a rule. Whatever is undefined or too large counts as 0: a division by zero or the root of a
// negative number at once, and any other overflow at the end of its line.
#include "sim/rules/functions.h"
#include "sim/rules/machine.h"

// Operations go a run of vectors at a time, past `count` if need be.
enum { STRIDE = RUN * LANES };

INLINE vi is_true(vf v) { return vf_lt(vf_all(0), vf_abs(v)); }

#define A vf_load(a.values + (i & a.mask) + n * LANES)
#define B vf_load(b.values + (i & b.mask) + n * LANES)
#define C vf_load(c.values + (i & c.mask) + n * LANES)
#define FOR_EACH_ANT(result)                                                                       \
  for (int i = 0; i < count; i += STRIDE)                                                          \
    EACH_OF_RUN(n) vf_store(to + i + n * LANES, result)

static vf function_of(OperationKind kind, vf a, vf b, vf c) {
  switch (kind) {
  case OP_NOT: return one_where(~is_true(a));
  case OP_POWER: return power_of(a, b);
  case OP_SIN: return sine_of_turns(turns_of(a));
  case OP_COS: return sine_of_turns(turns_of(a) + 0.25f);
  case OP_ATAN2: return angle_of_vector(a, b);
  case OP_EXP: return exponential(a);
  case OP_LOG: return logarithm(a);
  case OP_FLOOR: return floor_of(a);
  case OP_MOD: return remainder_of(a, b);
  default: return least_angle(a - b) * c;
  }
}

// These are long enough that unrolling them would gain little, and add much to the download.
static void apply_function(OperationKind kind, float *to, Operand a, Operand b, Operand c,
                           int count) {
  for (int i = 0, n = 0; i < count; i += LANES)
    vf_store(to + i, function_of(kind, finite_or_zero(A), finite_or_zero(B), C));
}

// Overflow is rare, so a line's values are only looked over. If the sum of their squares is in
// range, so is each of them.
INLINE bool may_have_overflowed(const float *values, int count) {
  vf sums[2] = {vf_all(0), vf_all(0)};
  for (int i = 0; i < count; i += STRIDE)
    EACH_OF_RUN(n) sums[n % 2] += vf_load(values + i + n * LANES) * vf_load(values + i + n * LANES);
  return vi_any(~vf_lt(sums[0] + sums[1], vf_all(3.4e38f)));
}

static void operate(OperationKind kind, float *to, Operand a, Operand b, Operand c, int count) {
  const vf zero = vf_all(0);
  switch (kind) {
  case OP_END_LINE:
    if (!may_have_overflowed(to, count)) break;
    a = (Operand){to, -1};
    // fall through
  case OP_SET: FOR_EACH_ANT(finite_or_zero(A)); break;
  case OP_ADD: FOR_EACH_ANT(A + B); break;
  case OP_SUBTRACT: FOR_EACH_ANT(A - B); break;
  case OP_MULTIPLY: FOR_EACH_ANT(A * B); break;
  case OP_DIVIDE: FOR_EACH_ANT(finite_or_zero(A / B)); break;
  case OP_LESS: FOR_EACH_ANT(one_where(vf_lt(A, B))); break;
  case OP_LESS_OR_EQUAL: FOR_EACH_ANT(one_where(~vf_lt(B, A))); break;
  case OP_EQUAL: FOR_EACH_ANT(one_where(~(vf_lt(A, B) | vf_lt(B, A)))); break;
  case OP_UNEQUAL: FOR_EACH_ANT(one_where(vf_lt(A, B) | vf_lt(B, A))); break;
  case OP_AND: FOR_EACH_ANT(one_where(is_true(A) & is_true(B))); break;
  case OP_OR: FOR_EACH_ANT(one_where(is_true(A) | is_true(B))); break;
  case OP_MIN: FOR_EACH_ANT(vf_min(A, B)); break;
  case OP_MAX: FOR_EACH_ANT(vf_max(A, B)); break;
  case OP_ABS: FOR_EACH_ANT(vf_abs(A)); break;
  case OP_SQRT: FOR_EACH_ANT(vf_sqrt(vf_max(zero, A))); break;
  case OP_SIGN: FOR_EACH_ANT(one_where(vf_lt(zero, A)) - one_where(vf_lt(A, zero))); break;
  case OP_CLAMP: FOR_EACH_ANT(vf_min(C, vf_max(B, A))); break;
  case OP_MULTIPLY_ADD: FOR_EACH_ANT(A * B + C); break;
  case OP_SUBTRACT_PRODUCT: FOR_EACH_ANT(C - A * B); break;
  case OP_IF: FOR_EACH_ANT(vf_pick(is_true(A), B, C)); break;
  default: apply_function(kind, to, a, b, c, count);
  }
}

void KERNEL(machine_run)(Machine *machine, int ants, float *lines) {
  const Instruction *end = machine->instructions + machine->count;
  for (const Instruction *next = machine->instructions; next < end; next++) {
    operate(next->kind, next->to, next->from[0], next->from[1], next->from[2], ants);
    if (lines && (next->kind == OP_SET || next->kind == OP_END_LINE)) *lines++ = next->to[ants - 1];
  }
}
