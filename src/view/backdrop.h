// The backdrop is all that lies under the ants: ground, scent, piles and mounds. It changes slowly,
// so a running picture keeps it, and draws again only the parts of tiles where it is told of a
// change.
//
//   backdrop_begin(drawing);
//   backdrop_invalidate(drawing, box);   // or backdrop_note, by whatever has changed
//   backdrop_plan(drawing);              // from here on, low commands are cut to the stale parts
//   ...                                  // draw
#pragma once

#include "render/frame.h"

struct Drawing;

// Something in the backdrop: a digest of all that decides its look, and its box in units.
typedef struct {
  uint64_t look;
  Box units;
} Note;

typedef struct {
  Note *notes;
  int count, capacity;
} Notes;

typedef struct {
  bool is_kept; // by the frame that is being composed, or else by the last one
  uint64_t look;
  Image pixels;
  Vec2 start, corner; // the picture's corner when the backdrop began, and now
  Notes noted, noted_before;
  unsigned frames;
  Box band;       // the pixels whose turn it is to be checked for slow changes
  Box *stale;     // for each tile, the part that this frame draws again; in the frame's memory
  Box *outdated;  // for each tile, the part that is drawn again at its band's next turn
  Box *overdrawn; // for Frame.overdrawn
  int outdated_capacity, overdrawn_capacity;
} Backdrop;

void backdrop_begin(const struct Drawing *drawing);
// Draws again, in this frame, a box of units. It only marks the tiles, so it may be called for many
// small boxes.
void backdrop_invalidate(const struct Drawing *drawing, Box units);
// Says that a thing is in the backdrop. Its box is invalidated when it comes, goes or changes.
void backdrop_note(const struct Drawing *drawing, Note note);
void backdrop_plan(const struct Drawing *drawing);
// For a slow change: these pixels are drawn again when their band has its turn.
// Unlike backdrop_invalidate, it is called after backdrop_plan.
void backdrop_outdate(const struct Drawing *drawing, Box pixels);
// Whether a command in this layer and these pixels would be run at all.
bool backdrop_wants(const struct Drawing *drawing, int layer, Box pixels);
// Gives it up, so that the picture is drawn whole. Not between backdrop_plan and the frame's end.
void backdrop_drop(Backdrop *backdrop);
void backdrop_free(Backdrop *backdrop);
