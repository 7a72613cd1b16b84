// Prints a digest of each SIMD operation, or with an argument of its scalar twin.
#include "base/simd.h"

DECLARE_KERNEL(void, print_operations, (void));

int main(int count, char **arguments) {
  (void)arguments;
  PICK_KERNEL(count == 1, print_operations)();
  return 0;
}
