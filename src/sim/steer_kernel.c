// The built-in ant.
#include "sim/steering.h"

void KERNEL(ants_steer)(const World *world, int number, Slice slice, const Readings *in) {
  const Steering steering = steering_of(world, number, slice);
  for (int i = 0, ant = slice.first; i < slice.count; i += LANES, ant += LANES)
    act(&steering, i, ant, decide(&steering, in, i, ant), vf_all(1));
}
