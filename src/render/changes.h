// Which parts of a picture have been drawn again since its host last asked.
#pragma once

#include "render/frame.h"

typedef struct {
  Box *tiles; // for each tile, a box round what has changed in it; for Frame.changed
  Box *boxes;
  int width, height, tile_capacity, box_capacity;
} Changes;

// Makes room for the frame's picture. False if memory is refused.
bool changes_fit(Changes *changes, const Frame *frame);
// Joins the changes into `boxes`, returns how many those are, and starts afresh.
int changes_take(Changes *changes);
void changes_free(Changes *changes);

// The part of a tile that must be drawn for the target to be up to date; it may be empty. It also
// notes that part in `frame->changed`, and what lies above the low layers in `frame->overdrawn`.
Box changes_claim_tile(Frame *frame, int tile);
