// A run of one colony's ants, as the source of a crowd.
#pragma once

#include "render/span.h"
#include "view/view.h"

typedef struct {
  const World *world;
  const Colony *colony;
  const Sheet *sheet;
  Camera camera;
  float lead;
  uint32_t stride;    // the phase of ant 0's legs
  const float *tints; // NULL unless they show
} Swarm;

// From 0 to 255, for one id or a vector of them.
#define LEG_PHASE(stride, id) (((id)*97 + (stride)) & 255)

// A StampSource and a SpeckSource.
DECLARE_KERNEL(int, swarm_stamps, (const void *swarm, int first, int count, Stamp *out));
DECLARE_KERNEL(void, swarm_specks, (const void *swarm, int first, int count, uint32_t *out));
